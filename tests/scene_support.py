"""Three people of Minoc, and a scene for them."""

import json

PEOPLE = {
    "professions/villager.yaml": """
        uses: [survival, manners]
        skills: {swords: {start: 50}, healing: {start: 50}}
        memory: {bored: {type: flag}}
        rules:
          fetch: {priority: 1, on: heard, interrupt: true, when: "event.text.has_word('fetch')", do: fetch}
          idle: {priority: 9, activity: resting, do: potter}
        """,
    "procedures/fetch.yaml": "needs: '!memory.bored'\nsteps: [go to minoc_bank, 'say \"Fetched.\"']",
    "procedures/potter.yaml": "steps: [go to me.home, wait 10m]",
    **{
        f"personas/{name.lower()}.yaml": f"name: {name}\nprofession: villager\nhome: {home}\n"
        for name, home in (("Borin", "minoc_bank"), ("Berta", "minoc_smithy"), ("Aldo", "minoc_mine_mouth"))
    },
}
STEPS = [
    {"Borin": 'say "Hello, {Berta.name}."'},
    {"Berta": ['say "Again?"', "wait 20s"]},
    {"aldo": 'say "Again?"'},
    {"Borin": 'say "The end."'},
]
LINES = ["Borin: Hello, Berta.", "Berta: Again?", "Aldo: Again?", "Borin: The end."]


def scene(steps=STEPS, **keys):
    written = {"cast": ["borin", "berta", "aldo"], "at": "minoc_inn", "hours": ["20:00", "22:00"], "steps": steps}
    return PEOPLE | {"scenes/tale.yaml": json.dumps(written | keys)}


def village(*members, **keys):
    members = members or [{"persona": each, "count": 1} for each in ("borin", "berta", "aldo")]
    return {"populations/village.yaml": json.dumps({"members": members, "spread": False, **keys})}
