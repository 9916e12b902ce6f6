"""All that is done by using an item or a skill, as `anima_engine.game.interactions` describes it."""
