"""How the night stands, in words for the screen and the phones alike."""

from cardtable.language import joined, say, say_count
from cardtable.model.evening import Standing, points_text
from cardtable.model.events import NOBODY
from cardtable.model.options import resolve_options
from cardtable.model.party import Member, Party, Phase
from cardtable.model.regulars import REGULARS
from cardtable.modes.night.night import Night

TITLE = say("Card night")
FIXED_DEAL = say("This deal was chosen by its number, so whoever knows the number can know the cards.")
TOO_SLOW = say("Your time ran out, so a computer moved for you.")
SEEN_BY_THE_ROOM = say("The whole room will see the hand of anybody who plays at the screen.")


def status(night: Night, member: Member) -> str:
    """A word or two under their name."""
    seat, player, host = night.seat_of(member), member.player, night.host
    if member.id in night.guests.knocks:
        return say("Asks to come back")
    if night.playing and host and seat is not None and host.update(NOBODY).seats[seat].stood_in:
        return say("Computer plays")
    if member.left or member.expected:
        return say("Has left") if member.left else say("Not here yet")
    if night.guests.is_away(member):
        return say("Away")
    if member.ready:
        return say("Ready")
    if (seat is None) if night.playing else (member not in night.lineup()):
        return say("Watching")
    if player.is_human:
        return say("On a phone") if player.on_phone else say("At the screen")
    return REGULARS[player.kind].style if player.kind in REGULARS else say("Computer")


def waiting(night: Night) -> str:
    """What stands in the way of the next deal, if anything."""
    if expected := len(night.party.expected) if night.party.phase is Phase.GATHERING else 0:
        return say_count("Waiting for {count} more phone", "Waiting for {count} more phones", expected)
    if night.can_deal:
        return ""
    missing = max(1, night.game.seats[0] - len(night.lineup()))
    return say_count("Waiting for {count} more player", "Waiting for {count} more players", missing)


def line_for(night: Night, member: Member) -> str:
    """What a guest is told of their own place."""
    if night.party.phase is Phase.PODIUM or (night.playing and night.seat_of(member) is not None):
        return ""
    if not member.playing:
        return say("You are watching.")
    if member not in night.lineup():
        return say("You are watching. Those who watch go first next time.")
    if night.playing:
        return say("You are watching. You get a seat at the next deal.")
    return waiting(night) or (say("The host will deal.") if night.party.phase is Phase.GATHERING else "")


def notice(night: Night) -> str:
    round_ = night.party.round
    fixed = not round_.secret_deal if round_ and night.playing else night.party.plan.deal is not None
    return FIXED_DEAL if fixed else ""


def rules_name(night: Night) -> str:
    game = night.game
    chosen = resolve_options(game.options, night.party.plan.options)
    labels = (each.label for each in game.presets if resolve_options(game.options, each.changes) == chosen)
    return next(labels, say("Your own mix"))


def next_deal(night: Night) -> str:
    if night.match_so_far:
        return say("Next round")
    return say("Play {game}", game=night.game.title)


def ready_line(night: Night) -> str:
    names = joined([member.name for member in night.party.present if member.ready], ", ")
    if not names:
        return ""
    at_screen = any(member.player.at_screen for member in night.lineup())
    how = say("It is dealt from the screen.") if at_screen else say("It is dealt when everybody has asked.")
    return joined([say("Ready for another game: {names}.", names=names), how])


def gained(standing: Standing) -> str:
    return f"+{points_text(standing.gained)}" if standing.gained else ""


def headline(party: Party) -> str:
    standings = party.standings
    best = [party.member(each.member).name for each in standings if each.place == 1]
    if len(best) == 1:
        return say("{name} wins the night", name=best[0])
    if len(best) == 2 < len(standings):
        return say("{name} and {other} share the night", name=best[0], other=best[1])
    return say("The night is shared")
