vendors: {tinker: {sells: {shovel: {price: 20}}}}
