"""The `party` and `rules` messages: who is here, and what is played. Neither holds a card of the deal."""

from typing import NamedTuple

from cardtable.games.in_force import house_rules_in_force
from cardtable.host.wording import progress, score_heading, total
from cardtable.language import joined, say, say_in
from cardtable.model.evening import points_text
from cardtable.model.events import NOBODY
from cardtable.model.party import Member, Phase
from cardtable.model.portraits import CHOICES, COLOURS
from cardtable.model.regulars import REGULARS
from cardtable.model.scoresheet import Length
from cardtable.modes.night import voting, wording
from cardtable.modes.night.facts import facts
from cardtable.modes.night.night import Night
from cardtable.phones.offers import Json
from cardtable.phones.protocol import REACTIONS

_COLOUR_NAMES = {
    "coral": say_in("colour", "Coral"),
    "sky": say_in("colour", "Sky blue"),
    "lime": say_in("colour", "Lime"),
    "gold": say_in("colour", "Gold"),
    "violet": say_in("colour", "Violet"),
    "teal": say_in("colour", "Teal"),
    "pink": say_in("colour", "Pink"),
    "orange": say_in("colour", "Orange"),
    "snow": say_in("colour", "White"),
    "blue": say_in("colour", "Blue"),
    "green": say_in("colour", "Green"),
    "sand": say_in("colour", "Sand"),
}
_CHOICES = {
    "portraits": CHOICES,
    "colours": [
        {"id": id_, "css": f"#{bytes(rgb).hex()}", "label": _COLOUR_NAMES[id_]}
        for id_, rgb in COLOURS.items()
    ],
    "reactions": [{"id": id_, **reaction._asdict()} for id_, reaction in REACTIONS.items()],
}


class Look(NamedTuple):
    """What the phones take from the table's own settings."""

    cloth: tuple[int, ...] | str = (36, 44, 60)
    back: str = "crimson"
    calling: str = "button"
    table_talk: bool = True


def for_everybody(night: Night, look: Look) -> Json:
    party, host = night.party, night.host
    podium = {"headline": wording.headline(party), "facts": [fact._asdict() for fact in facts(party)]}
    return {
        "type": "party",
        "phase": party.phase,
        "game": party.round.id if party.round and party.phase is not Phase.GATHERING else None,
        "look": {"title": host.game.title if host else wording.TITLE, "cloth": look.cloth, "back": look.back},
        "notice": wording.notice(night),
        "people": _people(night),
        "games": len(party.games),
        "match": _match(night),
        "podium": podium if party.phase is Phase.PODIUM else None,
        "browse": (host.round.scoresheet.terms if host else party.plan.terms).browsing,
        "call": look.calling == "automatic",
        **_CHOICES,
    }


def for_member(night: Night, member: Member) -> Json:
    party, seated = night.party, member in night.lineup()
    return {
        "you": member.id,
        "status": wording.line_for(night, member),
        "next": {"title": night.game.title, "rules": wording.rules_name(night), "seated": seated},
        "rematch": {
            "open": party.phase is Phase.BETWEEN and seated and not party.ballot,
            "asked": member.ready,
            "label": wording.next_deal(night),
            "line": wording.ready_line(night),
        },
        "ballot": party.ballot
        and {
            "id": party.ballot.id,
            "question": voting.question(party),
            "mine": member.vote or None,
            "choices": [
                {
                    "id": each.id,
                    "label": each.label,
                    "note": each.note,
                    "voters": [one.id for one in each.voters],
                }
                for each in voting.choices(party)
            ],
        },
    }


def rules_message(night: Night) -> Json:
    """Of the game on the table, or else of the next."""
    game = night.host.game if night.host and night.playing else night.game
    rules = night.host.round.match.rules if night.host and night.playing else night.next_rules
    sections = [vars(section) for section in game.rules_page(rules)]
    in_force = house_rules_in_force(game, rules.options)
    if lines := [joined(rule, " · ") for rule in in_force]:
        sections.append(
            {"heading": say("House rules in force"), "text": joined(lines, "\n\n"), "picture": ""}
        )
    return {"type": "rules", "sections": sections}


def _people(night: Night) -> list[Json]:
    standings, seats = {each.member: each for each in night.party.standings}, night.seats
    people = []
    for member in night.party.members:
        player, standing = member.player, standings.get(member.id)
        if standing or member.id in seats or not member.left:
            people.append(
                {
                    "id": member.id,
                    "name": member.name,
                    "portrait": player.portrait or (player.kind if player.kind in REGULARS else ""),
                    "colour": player.colour,
                    "icon": "phone" if player.on_phone else "person" if player.at_screen else "computer",
                    "seat": seats.index(member.id) if member.id in seats else None,
                    "status": wording.status(night, member),
                    "missing": night.guests.is_away(member),
                    "playing": member.playing,
                    "ready": member.ready,
                    "points": points_text(standing.halves if standing else 0),
                    "gained": wording.gained(standing) if standing else "",
                    "place": standing.place if standing else len(standings) + 1,
                }
            )
    return people


def _match(night: Night) -> Json | None:
    if night.host is None:
        return None
    update = night.host.update(NOBODY)
    score, number = update.score, len(update.score.rounds) + (not update.result)
    if number == 1 and score.scoresheet.terms.length is Length.ENDLESS:
        return None
    scores = [total(score, seat) for seat in range(len(score.totals))]
    return {"progress": progress(score, number), "heading": score_heading(score), "scores": scores}
