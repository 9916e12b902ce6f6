"""A tiny server's folder, laid out as ServUO's is. All its C# was written for these tests."""

from support import write

CORE = """
namespace Server {
    public class Item { public Item(int itemID) { ItemID = itemID; } }
    public class BaseTool : Item { public BaseTool(int itemID) : base(itemID) { } }
    public class BaseCreature { public BaseCreature(AIType ai, FightMode mode) { } }
    public abstract class BaseVendor : BaseCreature {
        public BaseVendor(string title) : base(AIType.AI_Vendor, FightMode.None) { }
    }
    public abstract class CraftSystem { public CraftSystem(int least, int most, double delay) { } }
    public class GenericSellInfo { }
}
"""
GOODS = """
namespace Server.Items {
    public class Glowcap : Item {
        [Constructable] public Glowcap() : this(1) { }
        [Constructable] public Glowcap(int amount) : base(0x7A01) { Stackable = true; Weight = 0.5; Amount = amount; }
    }
    public class GlowLamp : Item { [Constructable] public GlowLamp() : base(0x7A02) { Weight = 3.0; } }
    public class WickKnife : BaseTool {
        [Constructable] public WickKnife() : base(0x7A03) { Weight = 1.0; }
        public override CraftSystem CraftSystem { get { return DefLampmaking.CraftSystem; } }
    }
}
"""
VENDOR = """
namespace Server.Mobiles {
    public class Lamplighter : BaseVendor {
        [Constructable] public Lamplighter() : base("the lamplighter") { }
        public override void InitSBInfo() { m_Lists.Add(new LampWares()); }
    }
    public class LampWares {
        private readonly List<GenericBuyInfo> m_Stock = new Stock();
        private readonly GenericSellInfo m_Offers = new Offers();
        public List<GenericBuyInfo> BuyInfo { get { return m_Stock; } }
        public GenericSellInfo SellInfo { get { return m_Offers; } }
        public class Stock : List<GenericBuyInfo> {
            public Stock() {
                Add(new GenericBuyInfo(typeof(Glowcap), Core.AOS ? 2 : 9, 300, 0x7A01, 0));
                Add(new GenericBuyInfo(typeof(WickKnife), 11, 20, 0x7A03, 0));
                Add(Auction.Surprise());
            }
        }
        public class Offers : GenericSellInfo { public Offers() { Add(typeof(GlowLamp), 40); } }
    }
}
"""
CRAFT = """
namespace Server.Engines.Craft {
    public class DefLampmaking : CraftSystem {
        private DefLampmaking() : base(1, 1, 1.5) { }
        public override SkillName MainSkill { get { return SkillName.Tinkering; } }
        public override int GumpTitleNumber { get { return 3000001; } }
        public override double GetChanceAtMin(CraftItem item) { return 0.5; }
        public override void InitCraftList() {
            AddCraft(typeof(GlowLamp), 3000002, "glow lamp", 10.0, 60.0, typeof(Glowcap), 3000003, 3, 3000004);
        }
    }
}
"""
CREATURE = """
namespace Server.Mobiles {
    public class MarshMoth : BaseCreature {
        [Constructable] public MarshMoth() : base(AIType.AI_Melee, FightMode.Closest) {
            Body = 0x7F1; SetStr(20, 30); SetHits(14, 18); SetDamage(2, 4);
            SetSkill(SkillName.Wrestling, 15.0, 25.0);
            PackGold(5, 9);
        }
        public override Poison HitPoison { get { return Poison.Lesser; } }
    }
}
"""


def spawner(kind, x, y, count):
    said = {"Map": "Trammel", "CentreX": x, "CentreY": y, "CentreZ": 0, "Width": 10, "Height": 10, "MaxCount": count}
    said |= {"MinDelay": 1, "MaxDelay": 2, "Objects2": f"{kind}:MX={count}"}
    return "<Points>\n" + "".join(f"<{key}>{value}</{key}>\n" for key, value in said.items()) + "</Points>\n"


def a_server(folder, **changed):
    scripts = {"Core": CORE, "Goods": GOODS, "Vendor": VENDOR, "Craft": CRAFT, "Creature": CREATURE, **changed}
    spawns = spawner("Lamplighter", 2510, 565, 1) + spawner("marshmoth", 2600, 700, 4)
    files = {"Config/Expansion.cfg": "CurrentExpansion=ML", "Spawns/all.xml": f"<Spawns>\n{spawns}</Spawns>"}
    return write(folder, {**files, **{f"Scripts/{name}.cs": text for name, text in scripts.items()}})
