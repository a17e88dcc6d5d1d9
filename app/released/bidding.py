"""From `app.web.pages.bidding`."""

from app.web.site.forms.aid_rules import AidRulesForm
from app.web.site.pages import bidding


class BiddingForm(bidding.BiddingForm):
    """With the two house rules that now have a form of their own."""

    jacks_only = AidRulesForm.jacks_only
    old_grand = AidRulesForm.old_grand
