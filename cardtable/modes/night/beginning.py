"""How a party begins: with nobody, or with the players of a game that has phone seats."""

from secrets import choice

from cardtable.games.catalogue import GAMES
from cardtable.host.guest_list import GuestList
from cardtable.model.party import Party, Phase, Plan
from cardtable.model.round import Round
from cardtable.storage.nights import INVITATIONS
from cardtable.storage.store import Store

_CODE_LETTERS, _CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 5
"""Without vowels a code spells nothing, and has no O or I to take for a digit."""


def new_code() -> str:
    return "".join(choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def empty_party() -> Party:
    return Party(new_code(), Plan(next(iter(GAMES))))


def party_for(round_: Round, store: Store) -> Party:
    """Its phones are expected, and a game that has not begun is dealt when the last has come."""
    match = round_.match
    begun = bool(match.turns or round_.result)
    deal = None if round_.secret_deal or begun else match.deal
    party = Party(
        new_code(), Plan(match.game, dict(match.rules.options), round_.scoresheet.terms, deal), round=round_
    )
    party.seats = [GuestList(party).enrol(player).id for player in round_.players]
    if invitation := store.shelf(INVITATIONS).pop(round_.id, None):
        party.code, party.port, party.address = invitation.code, invitation.port, invitation.address
        for seat, member in enumerate(party.members):
            member.token = invitation.tokens.get(seat, "")
    if begun or not party.expected:
        party.phase = Phase.BETWEEN if round_.result else Phase.PLAYING
    return party
