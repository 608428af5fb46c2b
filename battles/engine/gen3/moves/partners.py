"""Moves that help a partner, and so fail in a single battle."""

from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, Pokemon


class NeedsPartner(Move, effect="needs_partner"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if battle.doubles:
            self._help(battle, user, battle.actives[user.place ^ 2])
        else:
            battle.say("no_partner", user)

    def _help(self, battle: BattleState, user: Pokemon, partner: Pokemon) -> None: ...


class FollowMe(NeedsPartner, effect="follow_me"):
    def _help(self, battle: BattleState, user: Pokemon, partner: Pokemon) -> None:
        battle.spots[user.place].is_followed = True
        battle.say("followed", user)


class HelpingHand(NeedsPartner, effect="helping_hand"):
    def _help(self, battle: BattleState, user: Pokemon, partner: Pokemon) -> None:
        has_moved = partner.volatile.settled_in and not battle.spots[partner.place].pending
        if not partner.hp:
            battle.say("no_partner", user)
        elif not has_moved:
            partner.volatile.note_attacker(partner.bearing_of(user))
            partner.volatile.helped, partner.volatile.last_hit_by = True, self.slug
            battle.say("helping", user, target=partner)
