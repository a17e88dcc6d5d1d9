"""What each player played and won in one list, as the text that its summary holds."""

from collections import Counter
from collections.abc import Sequence

from pydantic_core import from_json, to_json

from app.rules import Result
from app.rules.statistics import Highest, Record, record_of


def packed_records(result: Result, players: Sequence[str]) -> str:
    """Each player's `Record`, as JSON. `players` has the roster id of each column."""
    packed = {}
    for index, player in enumerate(players):
        record = record_of([(result, index)])
        highest = record.highest and (record.highest.value, record.highest.row)
        packed[player] = (record.played, record.won, record.lost, highest)
    return to_json(packed).decode()


def records_of(packed: str, players: Sequence[str]) -> str:
    """`packed` with only these players."""
    records = from_json(packed)
    return to_json({player: records[player] for player in players}).decode()


def read_record(packed: str, player_id: str) -> Record:
    """Empty if the player's is hidden."""
    played, won, lost, highest = from_json(packed).get(player_id, ({}, {}, 0, None))
    return Record(
        Counter(played), Counter(won), lost, highest and Highest(highest[0], 0, highest[1])
    )
