"""From the shuffled deck to the first lead."""

from cardtable.games.shed.effects import HoldsLowest, Ready
from cardtable.games.shed.powers import Powers
from cardtable.games.shed.state import ShedState
from cardtable.model.card import Card, rank_of
from cardtable.model.events import Log, Moved, Why
from cardtable.model.pile import hand_name, take_top


def deal_from_stock(state: ShedState, *, face_up: bool) -> None:
    for hand, up, down in zip(state.hands, state.ups, state.downs, strict=True):
        down += take_top(state.stock, 3)
        (up if face_up else hand).extend(take_top(state.stock, 3))
        hand += take_top(state.stock, 3)
    state.setting_up = len(state.hands)


def choose_upcards(state: ShedState, chosen: tuple[Card, ...], log: Log) -> None:
    seat = state.to_act
    hand, up = state.hands[seat], state.ups[seat]
    laid, taken = list(chosen), []
    for card in up:
        if card in laid:
            laid.remove(card)
        else:
            taken.append(card)
    for cards, source, target in ((taken, up, hand), (laid, hand, up)):
        for card in cards:
            source.remove(card)
        target += cards
    if log is not None:
        if taken:
            log.append(Moved(seat, Why.ARRANGE, f"up{seat}", hand_name(seat), tuple(taken)))
        if laid:
            log.append(Moved(seat, Why.ARRANGE, hand_name(seat), f"up{seat}", tuple(laid)))
        log.append(Ready(seat))
    state.setting_up -= 1
    state.to_act = (seat + 1) % len(state.hands)


def give_lead_to_lowest(state: ShedState, powers: Powers, log: Log) -> None:
    """A tie goes to the first such seat, counting from the one that is to act."""
    seats = len(state.hands)
    claims = [
        (rank, step)
        for step in range(seats)
        for rank in powers.plain.intersection(map(rank_of, state.hands[(state.to_act + step) % seats]))
    ]
    if claims:
        state.to_act = (state.to_act + min(claims)[1]) % seats
        if log is not None:
            log.append(HoldsLowest(state.to_act))
