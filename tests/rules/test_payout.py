from decimal import Decimal
from random import Random

import pytest

from app.rules import RuleError
from app.rules.competition import Terms, checked_terms
from app.rules.payout import Contender, pay_out
from app.rules.prizes import Contest, Prize, proposed_shares, scale
from app.rules.scorings import ranks
from tests.tiers import draws

LADIES = Contest("category", "Damen")


def ranked(*places):
    return [Contender(name, name, rank) for name, rank in zip("ABCDEFGH", places, strict=False)]


def paid(rankings, payers=22, loss_fees=0, **terms):
    usual = {"title": "Preisskat", "entry_fee_cents": 1000, "prize_shares": (50, 30, 20)}
    rankings = rankings if isinstance(rankings, dict) else {Contest(): rankings}
    agreed = checked_terms(Terms(**usual | terms))
    return pay_out(agreed, payers, loss_fees, lambda contest: rankings.get(contest, []))


def cash(payout):
    return [(award.winner.name, award.cents) for award in payout.awards]


def test_the_shares_divide_the_pot():
    payout = paid(ranked(1, 2, 3, 4))
    assert (cash(payout), payout.kitty) == ([("A", 11000), ("B", 6600), ("C", 4400)], 0)


def test_each_prize_is_whole_euros_and_first_place_gets_the_rest():
    # 30 % of 172,50 € is 51,75 €, and 20 % is 34,50 €.
    assert paid([], 23, entry_fee_cents=750).scale == (8750, 5100, 3400)


def test_two_in_second_place_split_the_second_and_third_prize():
    assert cash(paid(ranked(1, 2, 2, 4))) == [("A", 11000), ("B", 5500), ("C", 5500)]


def test_the_odd_cents_of_a_tie_go_to_the_kitty():
    payout = paid(ranked(1, 2, 3, 3, 3), loss_fees=950)
    assert (cash(payout)[2:], payout.kitty) == ([("C", 1466), ("D", 1466), ("E", 1466)], 952)


def test_a_place_without_a_player_leaves_its_prize_to_the_kitty():
    assert paid(ranked(1, 2)).kitty == 4400


def test_other_cash_prizes_leave_the_pot_first_and_an_extra_joins_it():
    prizes = (Prize(kind="category", category="Damen", cents=3000), Prize(place=4, item="Gans"))
    rankings = {Contest(): ranked(1, 2, 3, 4), LADIES: [Contender("C", "C", 1)]}
    payout = paid(rankings, prizes=prizes, prize_extra_cents=1000)
    assert cash(payout) == [("A", 10000), ("B", 6000), ("C", 4000), ("D", 0), ("C", 3000)]
    assert payout.awards[3].items == ("Gans",)


def test_a_pot_that_is_too_small_pays_the_other_prizes_in_their_order():
    prizes = (Prize(place=2, cents=2000), Prize(place=3, cents=2000))
    payout = paid(ranked(1, 2, 3), 3, prizes=prizes)
    assert (cash(payout), payout.shortfall) == ([("B", 2000), ("C", 1000)], 1000)


@pytest.mark.parametrize(
    ("payers", "by_place", "shortfall", "kitty"),
    [(25, (10000, 6050, 4000), 0, 3450), (15, (10000, 3500, 0), 6550, 0), (1, (0, 0, 0), 20550, 0)],
)
def test_fixed_amounts_come_after_the_other_prizes_and_in_order(payers, by_place, shortfall, kitty):
    fixed = {"prize_shares": (), "prize_amounts_cents": (10000, 6050, 4000)}
    payout = paid(ranked(1, 2, 3, 4), payers, prizes=(Prize(place=4, cents=1500),), **fixed)
    assert (payout.scale, payout.shortfall, payout.kitty) == (by_place, shortfall, kitty)


def test_the_kitty_keeps_no_more_than_the_entry_fees():
    assert paid(ranked(1, 2, 3), prize_extra_cents=-2000).kitty == 2000
    payout = paid(ranked(1, 2, 3), 1, prize_extra_cents=-2000)
    assert (payout.pot, payout.paid_out, payout.kitty) == (0, 0, 1000)


@pytest.mark.parametrize("other", [" damen", "women"])
def test_prizes_of_one_category_in_two_spellings_are_one_contest(other):
    prizes = tuple(Prize(kind="category", category=x, cents=100) for x in ("Damen", other))
    assert cash(paid({LADIES: ranked(1)}, prizes=prizes)) == [("A", 200)]


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"entry_fee_cents": -1}, "entry_fee_cents"),
        ({"entry_fee_cents": 100_001}, "entry_fee_cents"),
        ({"prize_extra_cents": 10**9}, "prize_extra_cents"),
        *(({"prize_shares": (Decimal(x),)}, "prize_shares") for x in ("0", "-5", "NaN", "1e99")),
        ({"prize_shares": (Decimal("0.001"),)}, "prize_shares"),
        ({"prize_shares": (1,) * 251}, "prize_shares"),
        ({"prize_amounts_cents": (100,)}, "prize_amounts_cents"),
        *(
            ({"prize_shares": (), "prize_amounts_cents": bad}, "prize_amounts_cents")
            for bad in [(100, 0), (10**9,), (1,) * 251]
        ),
        ({"prizes": (Prize(),)}, "prizes.0.cents"),
        ({"prizes": (Prize(cents=1), Prize(place=0, cents=1))}, "prizes.1.place"),
        ({"prizes": (Prize(kind="category", cents=1),)}, "prizes.0.category"),
        ({"prizes": (Prize(series=1, cents=1),)}, "prizes.0.series"),
    ],
)
def test_bad_terms_are_refused_at_their_field(terms, field):
    with pytest.raises(RuleError) as refused:
        paid([], **terms)
    assert refused.value.field == field


@pytest.mark.parametrize("players", [*range(1, 50), 120, 999, 1000])
def test_a_proposed_scale_falls_and_gives_every_winner_his_fee_back(players):
    shares = checked_terms(Terms(title="T", prize_shares=proposed_shares(players))).prize_shares
    prizes = scale(players * 1000, shares)
    assert prizes == sorted(prizes, reverse=True)
    assert prizes[-1] >= 1000
    assert len(prizes) == players // 4 or players < 12


@pytest.mark.parametrize("seed", range(draws(100)))
def test_prizes_never_exceed_the_pot_and_all_adds_up_to_the_cent(seed):
    rng = Random(seed)
    for _ in range(20):
        terms, rankings = _random_terms(rng), {}
        for contest in [Contest(), *(prize.contest for prize in terms.prizes)]:
            spread, count = rng.choice([1, 3, 10**6]), rng.randrange(30)
            places = sorted(ranks([(rng.randrange(spread),) for _ in range(count)]))
            rankings[contest] = [Contender(str(n), "", rank) for n, rank in enumerate(places)]
        payers, loss_fees = rng.randrange(60), rng.randrange(5000)
        payout = pay_out(terms, payers, loss_fees, rankings.get)

        fees, extra = terms.entry_fee_cents * payers, terms.prize_extra_cents
        pot, out = max(fees + extra, 0), sum(award.cents for award in payout.awards)
        assert all(award.cents >= 0 for award in payout.awards)
        assert out <= pot == payout.pot
        fixed, further = terms.prize_amounts_cents, sum(one.cents for one in terms.prizes)
        assert fixed or all(cents % 100 == 0 for cents in payout.scale[1:])
        for place, cents in enumerate(fixed):
            assert payout.scale[place] == min(cents, max(pot - further - sum(fixed[:place]), 0))
        given = sum(one.cents for one in payout.others) + sum(payout.scale[: len(fixed)])
        assert payout.shortfall == further + sum(fixed) - given

        # What stays in the kitty, worked out from its parts and not as a difference.
        offered = [Prize(place=n, cents=x) for n, x in enumerate(payout.scale, 1)]
        offered += payout.others
        undivided = pot - sum(prize.cents for prize in offered)
        assert undivided == 0 or (undivided > 0 and not (terms.prize_shares or payout.shortfall))
        unclaimed = sum(x.cents for x in offered if x.place > len(rankings[x.contest]))
        odd = sum(_odd_cents(offered, *contest) for contest in rankings.items())
        kept = min(max(-extra, 0), fees)
        assert payout.kitty == loss_fees + kept + undivided + unclaimed + odd
        assert fees + max(extra, 0) + loss_fees == out + payout.kitty


def _random_terms(rng):
    kinds = [{}, {"kind": "category", "category": "Damen"}, {"kind": "team"}, {"kind": "series"}]
    shares = (Decimal(rng.randint(1, 9999)) / 100 for _ in range(rng.randrange(12)))
    prizes = (
        Prize(**rng.choice(kinds), place=rng.randint(1, 5), cents=rng.randint(1, 9000))
        for _ in range(rng.randrange(6))
    )
    amounts = (rng.randint(1, 9000) for _ in range(rng.randrange(12)))
    return Terms(
        title="Preisskat",
        entry_fee_cents=rng.choice([0, 1, 750, 1000, rng.randrange(5000)]),
        prize_extra_cents=rng.choice([0, rng.randint(-20_000, 20_000)]),
        prizes=tuple(prizes),
        **rng.choice([{"prize_shares": tuple(shares)}, {"prize_amounts_cents": tuple(amounts)}]),
    )


def _odd_cents(offered, contest, contenders):
    places = [one.rank for one in contenders]
    return sum(
        sum(x.cents for x in offered if x.contest == contest and 0 <= x.place - rank < tied) % tied
        for rank, tied in {rank: places.count(rank) for rank in places}.items()
    )
