# Each is explained under the first line of a guide that its `pattern` (else its name) is found in. If a lesson's
# questions use it sooner, it goes under the closing line of that lesson's guide.
- name: {en: Turn player, de: Zugspieler}
  meaning: {en: "The player who attacks.", de: "Wer gerade angreift."}
- name: {en: Defender, de: Verteidiger}
  meaning: {en: "The other player.", de: "Der andere Spieler."}
- name: {en: Replay, de: Replay}
  meaning: {en: "The attack is rewound, and its target is chosen again.", de: "Der Angriff wird zurückgespult und sein Ziel neu gewählt."}
- name: {en: Target, de: Ziel}
  meaning: {en: The monster under attack., de: "Das angegriffene Monster."}
- name: {en: Graveyard, de: Friedhof}
  meaning: {en: Where destroyed cards go., de: Dorthin kommen zerstörte Karten.}
- name: {en: ATK, de: ATK}
  meaning: {en: "A monster's attack strength: the left number.", de: "Die Angriffsstärke eines Monsters: die linke Zahl."}
- name: {en: Direct attack, de: Direkter Angriff}
  pattern: \bdirect|\bdirekt
  meaning: {en: "An attack on the player's Life Points (LP), not on a monster.", de: Ein Angriff auf die Life Points (LP) des Spielers statt auf ein Monster.}
- name: {en: Main Phase 2, de: Main Phase 2}
  meaning: {en: The part of the turn after all attacks., de: Der Teil des Spielzugs nach allen Angriffen.}
- name: {en: Declaration, de: Deklaration}
  pattern: declar|deklar
  meaning: {en: The moment when an attack is announced., de: "Der Moment, in dem ein Angriff angesagt wird."}
- name: {en: Window, de: Zeitfenster}
  meaning: {en: The one moment in which a card may be activated., de: "Der eine Moment, in dem eine Karte aktiviert werden darf."}
- name: {en: Chain, de: Kette}
  pattern: (?<!Fiendish )\bchain|(?<!Teuflische )\bkette
  meaning: {en: "Cards played in answer to each other. They take effect afterwards, the last one first.", de: "Karten, die aufeinander antworten. Sie wirken erst danach, die letzte zuerst."}
- name: {en: Chain Link, de: Kettenglied}
  meaning: {en: One card or effect in a chain., de: Eine Karte oder ein Effekt in einer Kette.}
- name: {en: The wiki, de: Das Wiki}
  pattern: wiki
  meaning: {en: "The fan wiki's article on replays, whose rule the lessons follow unless they name another.", de: "Der Replay-Artikel des Fan-Wikis. Die Lektionen folgen ihm, wenn sie nichts anderes nennen."}
- name: {en: Damage Step, de: Damage Step}
  meaning: {en: "The last part of an attack, in which the battle is worked out.", de: "Der letzte Teil eines Angriffs, in dem der Kampf berechnet wird."}
- name: {en: Goat format, de: Goat-Format}
  pattern: \bgoat
  meaning: {en: The game with the cards and rules of 2005., de: Das Spiel mit den Karten und Regeln von 2005.}
- name: {en: Rule set, de: Regelwerk}
  meaning: {en: "A version of the replay rule: wiki, tournament, Edison or Goat.", de: "Eine Fassung der Replay-Regel: Wiki, Turnier, Edison oder Goat."}
- name: {en: Battle Phase, de: Battle Phase}
  meaning: {en: "The part of the turn in which monsters attack, one after another.", de: "Der Teil des Spielzugs, in dem die Monster nacheinander angreifen."}
- name: {en: Edison format, de: Edison-Format}
  pattern: edison
  meaning: {en: "The game with the cards and rules of 2010.", de: "Das Spiel mit den Karten und Regeln von 2010."}
- name: {en: Tray, de: Ablage}
  meaning: {en: "The spare cards that you may drag onto the field.", de: "Die Karten, die du aufs Spielfeld ziehen darfst."}
- name: {en: Trap, de: Falle}
  pattern: \btraps?\b|\bfalle\b|\bfallenkarte
  meaning: {en: "A card that waits face-down, and can be played in either player's turn.", de: "Eine Karte, die verdeckt wartet und in den Spielzügen beider Spieler aktiviert werden kann."}
- name: {en: Token, de: Spielmarke}
  meaning: {en: "A monster that an effect makes, with no card of its own.", de: "Ein Monster, das ein Effekt erzeugt, ohne eigene Karte."}
- name: {en: Cost, de: Kosten}
  pattern: (the|a|its) cost\b|(die|den) kosten
  meaning: {en: "What a player gives up to play a card, before it takes effect.", de: "Was ein Spieler abgibt, um eine Karte zu aktivieren, noch bevor sie wirkt."}
- name: {en: Tribute, de: Tribut}
  pattern: (?<!Torrential )(?<!Reißender )tribut
  meaning: {en: "To give up a monster of your own.", de: "Ein eigenes Monster, das du dafür hergibst."}
- name: {en: Negate, de: Annullieren}
  pattern: negat|annullier
  meaning: {en: "To make an attack, a card or an effect do nothing.", de: "Einen Angriff, eine Karte oder einen Effekt wirkungslos machen."}
- name: {en: Banish, de: Verbannen}
  pattern: banish|verbann
  meaning: {en: "To put a card aside, not into the Graveyard.", de: "Eine Karte beiseitelegen, nicht auf den Friedhof."}
- name: {en: Bystial, de: Abgeheuerlich}
  meaning: {en: "A family of Dragons that summon themselves from the hand, even during an attack.", de: "Drachen, die sich selbst von der Hand beschwören, auch mitten im Angriff."}
- name: {en: Quick Effect, de: Schnelleffekt}
  meaning: {en: "A monster's effect that can be used in either player's turn, also during an attack.", de: "Ein Monstereffekt, der in den Spielzügen beider Spieler aktiviert werden kann, auch im Angriff."}
- name: {en: Material, de: Material}
  meaning: {en: "A card under an Xyz Monster, spent to pay for its effects.", de: "Eine Karte unter einem Xyz-Monster, mit der es seine Effekte bezahlt."}
