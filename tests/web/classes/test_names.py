from tests.support.teaching import assign, join, new_class


def test_a_right_to_left_name_is_isolated_and_stays_text(web_app, teacher):
    group = new_class(teacher)
    learner, task = join(web_app, group, "<b>محمد 2"), assign(teacher, group)
    pages = [
        *map(learner.get, ("/", f"/class/{group.id}", "/progress/switch")),
        *map(teacher.get, (f"/teach/classes/{group.id}", f"/teach/assignments/{task.id}/results")),
    ]
    assert ["<bdi>&lt;b&gt;محمد 2</bdi>" in page.text for page in pages] == [True] * 5
