"""How a link gets on the chain, and how it resolves: by its card, or as a scenario has it written."""

from collections.abc import Iterable

from webapp.engine import MAX_POINTS, Control, Effect, IllegalStep, Leave, Link, Monster, Stats, opposite
from webapp.i18n import Text, msg

from .activation import Activation, ChainLink
from .atk import NO_LAYERS, AtkLayers
from .consequences import consequences
from .duel import Duel, Lasting
from .printed import in_english, monster_name
from .vocabulary import Bond, CardAction, DamageWhenDestroyed, Rule, SpellOrTrap


class Resolution:
    """One link as it resolves. Its card's actions change the duel through this, which notes the effects."""

    def __init__(self, duel: Duel, index: int) -> None:
        entry = duel.chain[index]
        assert entry.activation, "a link made by hand has no actions"
        self.duel = self._settled = duel._replace(acting=entry)
        self.index = index
        self.use = entry.activation
        self.effects: list[Effect] = []
        # What the actions are done to: the cards that the link names, and after a summon the new monsters.
        self.monster_ids: list[str] = []
        self.spells_and_traps: list[SpellOrTrap] = []
        self.removed: list[tuple[Monster, Duel]] = []  # each with the duel that it was last part of
        self._tied_to: str | None = None

    @property
    def monsters(self) -> list[Monster]:
        return [monster for monster in map(self.duel.board.find, self.monster_ids) if monster]

    def run(self) -> "Resolution":
        ability, entry = self.use.ability, self.duel.chain[self.index]
        if entry.gone and entry.needs_its_card:
            return self
        if ability.on is None or (ability.on.resolve(self) and self._without_the_unaffected()):
            self.perform(ability.actions)
        else:
            self.perform(action for action in ability.actions if action.regardless)
        if ability.stays_on_field and ability.place == "field" and not ability.summons_itself:
            self.duel = self.duel.keeping(Lasting(self.use.card_name, self.use.by, None, self._tied_to, True))
        return self

    def affects(self, monster_id: str) -> bool:
        return self.use.ability.frame == "effect" or not self._settled.unaffected(monster_id)

    def atk_of_monsters(self, *, original: bool = False) -> int:
        """Of those that the link has removed, or else of those that it selects."""
        total = 0
        for monster, duel in self.removed or [(monster, self.duel) for monster in self.monsters]:
            start = duel.starting_atk(monster.id)
            if start is None:
                self.assume(
                    msg("The ATK of {monster} is not known, and counts as 0.", monster=monster_name(monster))
                )
            else:
                total += start.original if original else monster.atk or 0
        return min(total, MAX_POINTS)

    def _without_the_unaffected(self) -> bool:
        """Whether anything is left to act on."""
        for monster in self.monsters:
            if not self.affects(monster.id):
                self.monster_ids.remove(monster.id)
                name, card = monster_name(monster), self.use.card.name
                self.explain(msg("{monster} is unaffected by {card}.", monster=name, card=card))
        return bool(self.monster_ids or self.spells_and_traps)

    def perform(self, actions: Iterable[CardAction]) -> None:
        """Each action needs the one before it to have worked."""
        for action in actions:
            if not action.resolve(self):
                return

    def do(self, effect: Effect, *, destroying: bool = False) -> bool:
        """Whether the effect could happen."""
        if self.duel.state.phase.winner:
            return False
        before = self.duel
        try:
            effect = self.duel.as_it_happens(effect, self.duel.board)
            self.duel = self.duel.after([effect], destroying=destroying)
        except IllegalStep:
            return False
        self.effects.append(effect)
        if isinstance(effect, Leave):
            self.removed.append((before.board.locate(effect.monster)[1], before))
        return True

    def destroy(self, monsters: Iterable[Monster], *, banishing: bool = False) -> bool:
        # They go at the same time, so each is protected or not as the field stands now.
        victims = [monster for monster in monsters if self.duel.can_destroy(monster, self.use.by)]
        for monster in victims:
            self.do(Leave(monster.id, "banished" if banishing else "graveyard"), destroying=True)
        return bool(victims)

    def change_control(self, monster: Monster) -> bool:
        """Whether the monster has changed sides. If it finds no free zone there, the rules destroy it."""
        side, _ = self.duel.board.locate(monster.id)
        if self.duel.room(opposite(side)):
            return self.do(Control(monster.id))
        self.do(Leave(monster.id), destroying=True)
        return False

    def remove_trap(self, trap: Lasting) -> None:
        """A face-up Continuous Trap leaves. A monster that is bound to it is destroyed."""
        parts = [each for each in self.duel.lasting if each._replace(rule=None) == trap]
        for part in parts:
            self.duel = self.duel.keeping(part, -1)
        monster = self.duel.board.find(trap.monster)
        bound = any(isinstance(part.rule, Bond) for part in parts) and not self.duel.negates_face_up(
            trap.card
        )
        if (
            monster
            and bound
            and self.duel.can_destroy(monster, trap.by)
            and not self.duel.unaffected(monster.id)
        ):
            self.do(Leave(monster.id), destroying=True)

    def keep(self, rule: Rule, monster_id: str | None = None) -> None:
        """The rule applies from now on, to that monster or else to the field."""
        use = self.use
        self._tied_to = monster_id or self._tied_to
        self.duel = self.duel.keeping(
            Lasting(use.card_name, use.by, rule, monster_id, use.ability.stays_on_field)
        )

    def shuffle(self, monster: Monster) -> None:
        """The links below lose track of the monster."""
        for index, entry in enumerate(self.duel.chain[: self.index]):
            if use := entry.activation:
                lost = use._replace(lost=use.lost | {monster.id})
                self.duel = self.duel.with_link(index, entry._replace(activation=lost))

    def layers(self, monster: Monster) -> AtkLayers:
        return self.duel.atk.get(monster.id, NO_LAYERS)

    def change_atk(self, monster: Monster, layers: AtkLayers) -> None:
        """An unknown ATK stays unknown."""
        if self.layers(monster).doubled_at is not None:
            self.assume(
                msg("It changes a doubled ATK here. The EDOPro simulator may keep that ATK as it is.")
            )
        if self.duel.starting_atk(monster.id):
            self.duel = self.duel.with_atk(monster.id, layers)
        self.do(Stats(monster.id, self.duel.present_atk(monster.id)))

    def assume(self, text: Text) -> None:
        self.duel = self.duel.noting(self.use.card_name, text)

    def explain(self, text: Text) -> None:
        self.duel = self.duel.noting(None, text)

    def settle(self) -> "Resolution":
        """Adds what follows by itself from all that the link has done so far."""
        for effect in consequences(self._settled, self.duel):
            self.do(effect)
        self._settled = self.duel
        return self


def activated(duel: Duel, link: Link, use: Activation | None) -> Duel:
    """With the link on the chain and its cost paid as written. Raises `IllegalStep`."""
    entry = ChainLink(link, use)
    duel = duel._replace(chain=(*duel.chain, entry), acting=entry)
    if use:
        ability = use.ability
        for monster in ability.presumed_special_summoned(duel, use):
            name = monster_name(monster)
            duel = duel.noting(use.card_name, msg("{monster} is taken to be Special Summoned.", monster=name))
        if ability.once or ability.bars_summons:
            duel = duel._replace(usages=(*duel.usages, duel.usage(use)))
        if use.source and ability.detaches:
            duel = duel.detaching(use.source, ability.detaches)
        if ability.when.stage == "calculation":
            duel = duel._replace(stage="calculation")
    return _with_stated_atk(duel.after(link.cost, destroying=False), link.cost) if link.cost else duel


def passed_over(duel: Duel, index: int) -> Duel:
    """Once a negated link's turn has come. A card whose activation is negated counts as never activated."""
    entry = duel.chain[index]
    use = entry.activation
    # Where a scenario only marks a link as negated, that is taken to be its activation.
    if use and entry.negated != "effect" and (use.ability.once == "activation" or use.ability.bars_summons):
        usages = list(duel.usages)
        usages.remove(duel.usage(use))
        return duel._replace(usages=tuple(usages))
    return duel


def as_written(duel: Duel, index: int, effects: tuple[Effect, ...]) -> Duel:
    """Once the link has had exactly these effects. Its card is asked only for what it leaves behind."""
    entry = duel.chain[index]
    duel, ability = duel._replace(acting=entry), entry.ability
    if ability and ability.is_remembered:
        duel = remembering(duel, Resolution(duel, index).run())
    elif ability is None and entry.link.intent is None:
        duel = _assuming_destruction(duel, effects)
    return _with_stated_atk(duel.after(effects, destroying=ability.destroys if ability else None), effects)


def remembering(duel: Duel, resolution: Resolution) -> Duel:
    """The duel with what the resolution leaves behind, and none of its effects on the board."""
    return resolution.duel._replace(
        state=duel.state,
        arrivals=duel.arrivals,
        departures=duel.departures,
        leaving=duel.leaving,
        summoners=duel.summoners,
    )


def with_board_atk(duel: Duel, monster_ids: Iterable[str]) -> Duel:
    """The board has the last word: ATK that the layers do not explain becomes a layer of its own."""
    for monster in map(duel.board.find, monster_ids):
        if monster and monster.atk not in (None, duel.present_atk(monster.id)):
            layers, start, atk = (
                duel.atk.get(monster.id, NO_LAYERS),
                duel.starting_atk(monster.id),
                monster.atk or 0,
            )
            duel = duel.with_atk(
                monster.id, layers.adding(atk - layers.total(start)) if start else AtkLayers(atk)
            )
    return duel


def _with_stated_atk(duel: Duel, effects: tuple[Effect, ...]) -> Duel:
    return with_board_atk(duel, [effect.monster for effect in effects if isinstance(effect, Stats)])


def _assuming_destruction(duel: Duel, effects: tuple[Effect, ...]) -> Duel:
    """A move by hand does not say whether it destroys. That is noted where it makes a difference."""
    for effect in effects:
        monster = (
            duel.board.find(effect.monster)
            if isinstance(effect, Leave) and effect.to == "graveyard"
            else None
        )
        if monster and monster.name and duel.own_rule(monster, DamageWhenDestroyed):
            text = msg("Put in the graveyard by hand, it counts as destroyed.")
            duel = duel.noting(in_english(monster.name), text)
    return duel
