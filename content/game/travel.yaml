# These are where a standard ServUO has them on Trammel. Teleporters between the levels of one dungeon are left out.
# Dungeon entrances have a high `costs`, so that nobody uses a dungeon as a short cut.
items:
  moongate: {graphics: [0xF6C]}

links:
  public_moongates:
    kind: moongate
    use: moongate
    stops:
      - {at: [4467, 1283, 5], label: 1012003}   # Moonglow
      - {at: [1336, 1997, 5], label: 1012004}   # Britain
      - {at: [1499, 3771, 5], label: 1012005}   # Jhelom
      - {at: [771, 752, 5], label: 1012006}   # Yew
      - {at: [2701, 692, 5], label: 1012007}   # Minoc
      - {at: [1828, 2948, -20], label: 1012008}   # Trinsic
      - {at: [643, 2067, 5], label: 1012009}   # Skara Brae
      - {at: [3563, 2139, 34], label: 1012010}   # Magincia
      - {at: [3450, 2677, 25], label: 1078098}   # New Haven
  buccaneers_den_1:
    {kind: teleporter, one_way: true, stops: [{at: [2669, 2072, -20], area: [2669, 2071, 2669, 2073]}, {at: [2666, 2099, 3]}]}
  buccaneers_den_2:
    {kind: teleporter, stops: [{at: [2618, 977, 5]}, {at: [2727, 2133, 5]}]}
  cave_1:
    {kind: dungeon, costs: 20m, stops: [{at: [3508, 2777, 26]}, {at: [5912, 355, 0]}]}
  cave_in_10:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5150, 4063, 38], area: [5150, 4062, 5150, 4063]}, {at: [6005, 1380, 1]}]}
  cave_in_11:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [766, 1646, 0], area: [766, 1645, 766, 1647]}, {at: [6174, 22, 0]}]}
  cave_in_12:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1714, 2997, 0], area: [1714, 2996, 1714, 2997]}, {at: [6309, 891, 0]}]}
  cave_in_13:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1013, 1434, 0], area: [1013, 1433, 1013, 1434]}, {at: [5138, 2016, 0]}]}
  cave_in_14:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [589, 1637, 0]}, {at: [6575, 888, 0]}]}
  cave_in_15:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1477, 1473, -8], area: [1477, 1471, 1477, 1475]}, {at: [6432, 2679, 0]}]}
  cave_in_16:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [311, 786, 0]}, {at: [5750, 350, 5]}]}
  cave_in_17:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1361, 883, 0]}, {at: [5166, 245, 15]}]}
  cave_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [2400, 198, 0], area: [2399, 198, 2400, 198]}, {at: [5754, 436, 80]}]}
  cave_in_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [314, 786, -24], area: [313, 786, 314, 786]}, {at: [5749, 361, 2]}]}
  cave_in_3:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [2776, 895, -23]}, {at: [5685, 387, 2]}]}
  cave_in_4:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1491, 1640, 24]}, {at: [6032, 1499, 31]}]}
  cave_in_5:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1491, 1642, 24]}, {at: [6032, 1501, 31]}]}
  cave_in_6:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1988, 2062, -40], area: [1987, 2062, 1989, 2062]}, {at: [5827, 464, -1]}]}
  cave_in_7:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1629, 3320, 0]}, {at: [5899, 1411, 43]}]}
  cave_in_8:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6075, 3332, 4]}, {at: [6126, 1410, 15]}]}
  cave_in_9:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5137, 3665, 31], area: [5137, 3664, 5137, 3665]}, {at: [6025, 1345, -26]}]}
  cave_out_10:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6126, 1411, 15], area: [6125, 1411, 6127, 1411]}, {at: [6075, 3332, 4]}]}
  cave_out_11:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6031, 1501, 42]}, {at: [1491, 1642, 24]}]}
  cave_out_12:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6031, 1499, 42]}, {at: [1491, 1640, 24]}]}
  cave_out_13:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6172, 22, 0], area: [6172, 21, 6172, 23]}, {at: [765, 1646, 0]}]}
  cave_out_14:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6375, 49, -20], area: [6373, 49, 6377, 49]}, {at: [801, 1682, 0]}]}
  cave_out_15:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6310, 892, 0], area: [6310, 890, 6310, 893]}, {at: [1715, 2997, 0]}]}
  cave_out_16:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5139, 2016, 0], area: [5139, 2015, 5139, 2017]}, {at: [1014, 1434, 0]}]}
  cave_out_17:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6440, 2679, 20], area: [6440, 2677, 6440, 2681]}, {at: [1477, 1473, -8]}]}
  cave_out_18:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5260, 1841, 0]}, {at: [3613, 2592, 0]}]}
  cave_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5191, 152, 0]}, {at: [1367, 891, 0]}]}
  cave_out_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5749, 362, 0], area: [5748, 362, 5750, 362]}, {at: [314, 786, -24]}]}
  cave_out_3:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5686, 386, 2], area: [5686, 385, 5686, 387]}, {at: [2777, 895, -23]}]}
  cave_out_4:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5753, 437, 78]}, {at: [2400, 199, 0]}]}
  cave_out_5:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5827, 465, -1], area: [5826, 465, 5828, 465]}, {at: [1988, 2063, -40]}]}
  cave_out_6:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6005, 1380, 1], area: [6005, 1379, 6005, 1380]}, {at: [5151, 4063, 37]}]}
  cave_out_7:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6005, 1378, 0]}, {at: [5151, 4062, 37]}]}
  cave_out_8:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6025, 1345, -26], area: [6025, 1344, 6025, 1346]}, {at: [5137, 3665, 31]}]}
  cave_out_9:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5900, 1411, 42], area: [5899, 1411, 5900, 1411]}, {at: [1630, 3320, 0]}]}
  covetous_1:
    {kind: dungeon, costs: 20m, stops: [{at: [2499, 916, 0], area: [2498, 916, 2500, 916]}, {at: [5456, 1864, 0], area: [5455, 1864, 5457, 1864]}]}
  covetous_2:
    {kind: dungeon, costs: 20m, stops: [{at: [2384, 837, 0], area: [2384, 836, 2384, 838]}, {at: [5615, 1997, 0], area: [5615, 1996, 5615, 1998]}]}
  covetous_3:
    {kind: dungeon, costs: 20m, stops: [{at: [2421, 883, 0], area: [2420, 883, 2422, 883]}, {at: [5393, 1959, 0], area: [5392, 1959, 5394, 1959]}]}
  covetous_4:
    {kind: dungeon, costs: 20m, stops: [{at: [2456, 858, 0], area: [2455, 858, 2457, 858]}, {at: [5389, 2027, 0], area: [5388, 2027, 5390, 2027]}]}
  covetous_5:
    {kind: dungeon, costs: 20m, stops: [{at: [2545, 850, 0], area: [2544, 850, 2546, 850]}, {at: [5579, 1927, 0], area: [5578, 1927, 5580, 1927]}]}
  deceit_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [4111, 430, 5], area: [4110, 430, 4112, 430]}, {at: [5188, 639, 0]}]}
  deceit_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5188, 639, 0], area: [5186, 639, 5189, 639]}, {at: [4111, 430, 5]}]}
  despise_1:
    {kind: dungeon, costs: 20m, stops: [{at: [5588, 632, 30], area: [5588, 631, 5588, 632]}, {at: [1296, 1082, 0], area: [1296, 1081, 1296, 1082]}]}
  despise_2:
    {kind: dungeon, costs: 20m, stops: [{at: [5588, 630, 30]}, {at: [1296, 1080, 0]}]}
  destard_1:
    {kind: dungeon, costs: 20m, stops: [{at: [5243, 1007, 0], area: [5242, 1007, 5244, 1007]}, {at: [1176, 2635, 0], area: [1175, 2635, 1177, 2635]}]}
  fire_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5757, 2908, 14], area: [5757, 2907, 5757, 2909]}, {at: [5791, 1416, 38]}]}
  fire_in_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [2923, 3405, 6]}, {at: [5687, 1423, 39]}]}
  fire_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5687, 1424, 38]}, {at: [2923, 3406, 8]}]}
  fire_out_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5792, 1416, 41], area: [5792, 1415, 5792, 1417]}, {at: [5758, 2908, 15]}]}
  hythloth_1:
    {kind: dungeon, costs: 20m, stops: [{at: [4722, 3813, 0], area: [4721, 3813, 4723, 3813]}, {at: [5905, 16, 64], area: [5904, 16, 5906, 16]}]}
  ice_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [1997, 81, 7]}, {at: [5881, 242, 0]}]}
  ice_in_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5203, 2327, 27]}, {at: [5876, 147, 25]}]}
  ice_in_3:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5207, 2323, 26], area: [5207, 2322, 5207, 2323]}, {at: [5877, 147, 25]}]}
  ice_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5876, 146, 27], area: [5874, 146, 5877, 146]}, {at: [5208, 2323, 31]}]}
  ice_out_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5882, 242, 0], area: [5882, 241, 5882, 243]}, {at: [1998, 81, 5]}]}
  khaldun_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6013, 3787, 20], area: [6011, 3787, 6014, 3787]}, {at: [5572, 1300, 0]}]}
  khaldun_in_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5878, 3818, -2], area: [5878, 3817, 5878, 3818]}, {at: [5399, 1290, 0]}]}
  khaldun_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5572, 1299, 0], area: [5571, 1299, 5572, 1299]}, {at: [6013, 3786, 25]}]}
  khaldun_out_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5400, 1289, 0], area: [5400, 1288, 5400, 1290]}, {at: [5879, 3818, 0]}]}
  lost_lands_1:
    {kind: dungeon, costs: 20m, stops: [{at: [5906, 4069, 26]}, {at: [2494, 3576, 5]}]}
  lost_lands_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5670, 2391, 40]}, {at: [5753, 325, 10]}]}
  lost_lands_in_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5974, 2697, 35]}, {at: [2985, 2890, 35]}]}
  lost_lands_in_3:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5267, 2757, 35]}, {at: [424, 3283, 35]}]}
  lost_lands_in_4:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5126, 3143, 99]}, {at: [5849, 432, 1]}]}
  lost_lands_in_5:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [424, 3283, 35]}, {at: [5267, 2757, 35]}]}
  lost_lands_in_6:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5697, 3660, -5]}, {at: [5658, 424, 0]}]}
  lost_lands_in_7:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [6086, 3676, 16]}, {at: [5731, 446, -16]}]}
  lost_lands_in_8:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [2985, 2890, 35]}, {at: [5974, 2697, 35]}]}
  lost_lands_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5753, 324, 21]}, {at: [5670, 2391, 40]}]}
  lost_lands_out_2:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5658, 423, 8]}, {at: [5697, 3659, 2]}]}
  lost_lands_out_3:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5731, 445, -18]}, {at: [6087, 3676, 18]}]}
  lost_lands_out_4:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5850, 433, -2], area: [5850, 431, 5850, 434]}, {at: [5127, 3143, 97]}]}
  moonglow_1:
    {kind: teleporter, one_way: true, stops: [{at: [4540, 898, 32]}, {at: [4442, 1122, 5]}]}
  moonglow_2:
    {kind: teleporter, one_way: true, stops: [{at: [4300, 968, 5]}, {at: [4442, 1122, 5]}]}
  moonglow_3:
    {kind: teleporter, one_way: true, stops: [{at: [4436, 1107, 5]}, {at: [4300, 992, 5]}]}
  moonglow_4:
    {kind: teleporter, one_way: true, stops: [{at: [4443, 1137, 5]}, {at: [4487, 1475, 5]}]}
  moonglow_5:
    {kind: teleporter, one_way: true, stops: [{at: [4449, 1107, 5]}, {at: [4539, 890, 28]}]}
  moonglow_6:
    {kind: teleporter, one_way: true, stops: [{at: [4449, 1115, 5]}, {at: [4671, 1135, 10]}]}
  moonglow_7:
    {kind: teleporter, one_way: true, stops: [{at: [4663, 1134, 13]}, {at: [4442, 1122, 5]}]}
  moonglow_8:
    {kind: teleporter, one_way: true, stops: [{at: [4496, 1475, 15]}, {at: [4442, 1122, 5]}]}
  pad_1:
    {kind: teleporter, one_way: true, stops: [{at: [1653, 2963, 0]}, {at: [1677, 2987, 0]}]}
  pad_2:
    {kind: teleporter, one_way: true, stops: [{at: [1142, 3621, 5]}, {at: [1414, 3828, 5]}]}
  pad_3:
    {kind: teleporter, one_way: true, stops: [{at: [1409, 3824, 5]}, {at: [1124, 3623, 5]}]}
  pad_4:
    {kind: teleporter, one_way: true, stops: [{at: [1419, 3832, 5]}, {at: [1466, 4015, 5]}]}
  pad_5:
    {kind: teleporter, one_way: true, stops: [{at: [1406, 3996, 5]}, {at: [1414, 3828, 5]}]}
  pad_6:
    {kind: teleporter, one_way: true, stops: [{at: [1166, 2237, 60]}, {at: [1163, 2205, 0]}]}
  shame_1:
    {kind: dungeon, costs: 20m, stops: [{at: [513, 1559, 0], area: [512, 1559, 514, 1559]}, {at: [5395, 127, 0], area: [5394, 127, 5396, 127]}]}
  terathan_keep_in_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5426, 3123, -80]}, {at: [5341, 1602, 0]}]}
  terathan_keep_out_1:
    {kind: dungeon, one_way: true, costs: 20m, stops: [{at: [5341, 1599, 40], area: [5340, 1599, 5341, 1599]}, {at: [5426, 3122, -74]}]}
  wrong_1:
    {kind: dungeon, costs: 20m, stops: [{at: [5825, 631, 5], area: [5824, 631, 5825, 631]}, {at: [2042, 215, 14], area: [2041, 215, 2043, 215]}]}
