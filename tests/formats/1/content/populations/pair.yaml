time_zone: Europe/London
members: [{persona: pip, count: 2}]
