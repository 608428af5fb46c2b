"""How often anyone may guess a password or sign up."""

from common.throttles import Throttle

GUESSES = Throttle("guesses", 120, "Too many wrong passwords for that name.")
ADDRESS_GUESSES = Throttle("address_guesses", 600, "Too many wrong passwords from your network.")
SIGN_UPS = Throttle("sign_ups", 3600, "Too many people have signed up from your network.")
