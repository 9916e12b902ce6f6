resources: {rock: {takes: 1000ms, richness: {minoc_mine: 1.2}}}
