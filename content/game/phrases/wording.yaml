# Anima fills in the blanks of these itself. The German and the Korean are model-written.
phrases:
  amount_of: {en: ["{amount} {item}"], de: ["{amount} {item}"], ko: ["{item} {amount}{counter}"]}
  one_and_another: {en: ["{first} and {second}"], de: ["{first} und {second}"], ko: ["{first}과/와 {second}"]}
  at_a_price: {en: ["{goods} at {price}"], de: ["{goods} zu je {price} Gold"], ko: ["{goods} (개당 {price}골드)"]}
  for_a_total: {en: ["{goods} for {price} gold"], de: ["{goods} für {price} Gold"], ko: ["{goods}에 {price}골드"]}
  place_in_town: {en: ["{town} {place}"], de: ["{place} von {town}"], ko: ["{town} {place}"]}
  just_here: {en: [just here], de: [gleich hier], ko: [바로 여기]}
  paces_away:
    en: ["about {paces} paces to the {direction}"]
    de: ["etwa {paces} Schritte nach {direction}"]
    ko: ["{direction}으로/로 약 {paces}걸음 거리"]
  towards_north: {en: [north], de: [Norden], ko: [북쪽]}
  towards_north_east: {en: [north-east], de: [Nordosten], ko: [북동쪽]}
  towards_east: {en: [east], de: [Osten], ko: [동쪽]}
  towards_south_east: {en: [south-east], de: [Südosten], ko: [남동쪽]}
  towards_south: {en: [south], de: [Süden], ko: [남쪽]}
  towards_south_west: {en: [south-west], de: [Südwesten], ko: [남서쪽]}
  towards_west: {en: [west], de: [Westen], ko: [서쪽]}
  towards_north_west: {en: [north-west], de: [Nordwesten], ko: [북서쪽]}
