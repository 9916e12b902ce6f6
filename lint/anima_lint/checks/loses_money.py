"""Making goods from bought materials that cost more than the goods can fetch."""

from collections.abc import Iterator

from anima_engine.agent.core.interpreter.verb_spec import VENDOR
from anima_engine.base.diagnostics import Diagnostic
from anima_lint.project import Project, finding


def check(project: Project) -> Iterator[Diagnostic]:
    game = project.game
    for reach in project.reachabilities:
        places = reach.context.places
        in_reach = (place for place in places.all.values() if places.in_radius(place.x, place.y))
        vendors = [kind for place in in_reach for kind in places.vendors_at(place)]
        bought, sold = (
            {item for _, goods in trades if goods for item in reach.members(goods)}
            for trades in (reach.gaining(VENDOR), reach.spending(VENDOR))
        )
        for reached, recipe in reach.recipes():
            if recipe.makes not in sold or reached.guards & {"can_learn", f"skill.{game.crafts[recipe.craft].skill}"}:
                continue  # practice is meant to cost
            cost = 0
            for material, needed in recipe.materials.items():
                items = reach.members(material)
                prices = [kind.sells[item].price for kind in vendors for item in items & bought if item in kind.sells]
                cost += 0 if items & reach.gathered else needed * min(prices, default=0)
            pays = max((kind.buys.get(recipe.makes, 0) for kind in vendors), default=0)
            best = pays * (1 + game.trade.exceptional_bonus) if game.items[recipe.makes].quality_pays else pays
            if 0 < best < cost:
                message = (
                    f"The materials for {recipe.id} cost {cost} gold, and no vendor pays more than {best:g} for it."
                )
                advice = "Gather the materials, or make something that pays."
                yield finding(project.blame(reach, reached.rule), message, advice)
