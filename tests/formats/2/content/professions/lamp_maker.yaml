skills: {tinkering: {start: 50}, healing: {start: 50}}
trade: {make: [glow_lamp], sell: glow_lamp}
