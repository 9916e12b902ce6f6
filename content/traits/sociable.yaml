about: Talks often, and goes along with whoever asks.
params: {joins_parties: true, remarks_every: 8m, gossips_every: 10m}
