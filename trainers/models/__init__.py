from trainers.models.account import Account
from trainers.models.gen3 import Gen3Details
from trainers.models.house_rules import HouseRules, WorldRules
from trainers.models.pokemon import KnownMove, Pokemon
from trainers.models.trainer import BagItem, Engagement, Trainer

__all__ = [
    "Account",
    "BagItem",
    "Engagement",
    "Gen3Details",
    "HouseRules",
    "KnownMove",
    "Pokemon",
    "Trainer",
    "WorldRules",
]
