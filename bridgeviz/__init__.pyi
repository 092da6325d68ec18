from .bidding.auctions import Auctions as Auctions
from .bidding.laws import IllegalCall as IllegalCall
from .bidding.laws import Rules as Rules
from .bidding.laws import contract as contract
from .bidding.laws import declarer as declarer
from .cards.deals import DEALS as DEALS
from .cards.deals import Deal as Deal
from .errors import BridgeError as BridgeError
from .formats.reader import read_boards as read_boards
from .play.estimate import estimate_plays as estimate_plays
from .play.exact import OverBudget as OverBudget
from .play.exact import count_plays as count_plays
from .play.laws import IllegalCard as IllegalCard
from .play.plays import Plays as Plays

__version__: str
