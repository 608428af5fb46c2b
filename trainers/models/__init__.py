from trainers.models.account import Account
from trainers.models.bots import Bot
from trainers.models.gen3 import Gen3Details
from trainers.models.house_rules import HouseRules, WorldRules
from trainers.models.pokemon import KnownMove, MoveOffer, Pokemon
from trainers.models.progress import Exploration, Sighting, Triumph, Victory
from trainers.models.receipts import FormReceipt
from trainers.models.saves import KeptSave
from trainers.models.small import ClassicDetails, ElementalDetails, SupemonDetails
from trainers.models.teams import BuiltTeam
from trainers.models.trainer import BagItem, Engagement, Trainer

__all__ = [
    "Account",
    "BagItem",
    "Bot",
    "BuiltTeam",
    "ClassicDetails",
    "ElementalDetails",
    "Engagement",
    "Exploration",
    "FormReceipt",
    "Gen3Details",
    "HouseRules",
    "KeptSave",
    "KnownMove",
    "MoveOffer",
    "Pokemon",
    "Sighting",
    "SupemonDetails",
    "Trainer",
    "Triumph",
    "Victory",
    "WorldRules",
]
