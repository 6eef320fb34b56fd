"""What each gang calls its fighters, old lists and new. The roles are model-labelled.

Case, spaces and punctuation do not matter. Where editions disagree on Juve or Prospect, which
the referee treats alike, the older role is given.
"""

from rules.gangs import Role

ROLE_WORDS: dict[Role, str] = {
    Role.LEADER: "Leader, Gang Leader",
    Role.CHAMPION: "Champion, Champ",
    Role.SPECIALIST: "Specialist",
    Role.GANGER: "Ganger",
    Role.JUVE: "Juve",
    Role.PROSPECT: "Prospect",
    Role.BRUTE: "Brute",
    Role.HANGER_ON: "Hanger-on, Hangers-on",
    Role.HIRED_GUN: "Hired Gun",
    Role.BEAST: "Exotic Beast, Beast, Pet",
    Role.VEHICLE: "Vehicle, Crew",
}

TYPES: dict[str, dict[Role, str]] = {
    "Cawdor": {
        Role.LEADER: "Word-Keeper, Priest, Redemptor Priest",
        Role.CHAMPION: "Firebrand, Deacon",
        Role.GANGER: "Brethren",
        Role.JUVE: "Bonepicker, Zealot",
        Role.PROSPECT: "Way-Brethren",
        Role.BRUTE: "Stig-Shambler",
        Role.BEAST: "Sheen Bird, Cherub-servitor",
        Role.VEHICLE: "Road Preacher",
    },
    "Delaque": {
        Role.LEADER: "Master of Shadow",
        Role.CHAMPION: "Phantom, Nacht-Ghul",
        Role.GANGER: "Ghost",
        Role.JUVE: "Shadow",
        Role.PROSPECT: "Psy-Gheist",
        Role.BRUTE: "Piscean Spektor, Spyker",
        Role.BEAST: "Cephalopod Spektor, Psychoteric Wyrm",
        Role.VEHICLE: "Whisper",
    },
    "Escher": {
        Role.LEADER: "Queen",
        Role.CHAMPION: "Matriarch, Death-Maiden",
        Role.GANGER: "Sister",
        Role.JUVE: "Little Sister",
        Role.PROSPECT: "Wyld Runner",
        Role.BRUTE: "Khimerix",
        Role.BEAST: "Phyrr Cat, Phelynx",
        Role.VEHICLE: "Helion",
    },
    "Goliath": {
        Role.LEADER: "Forge Tyrant, Tyrant",
        Role.CHAMPION: "Forge Boss, Stimmer",
        Role.GANGER: "Bruiser",
        Role.JUVE: "Bully",
        Role.PROSPECT: "Forge-born",
        Role.BRUTE: "Zerker",
        Role.BEAST: "Sumpkroc",
        Role.VEHICLE: "Road Thug, Mauler",
    },
    "Orlock": {
        Role.LEADER: "Road Captain",
        Role.CHAMPION: "Road Sergeant, Arms Master",
        Role.GANGER: "Gunner",
        Role.JUVE: "Greenhorn",
        Role.PROSPECT: "Wrecker",
        Role.BRUTE: "Lugger, Lugger Cargo Servitor, Cargo Servitor",
        Role.BEAST: "Cyber-mastiff",
        Role.VEHICLE: "Iron Rider, Outrider Quad",
    },
    "Van Saar": {
        Role.LEADER: "Prime",
        Role.CHAMPION: "Augmek, Archeotek",
        Role.GANGER: "Tek",
        Role.JUVE: "Subtek",
        Role.PROSPECT: "Neotek",
        Role.BRUTE: "Arachni-rig, Arachni-rig Servo-suit, Servo-suit",
        Role.BEAST: "Cyberachnid",
        Role.VEHICLE: "Teknika",
    },
    "Palanite Subjugator Badzone Enforcer": {
        Role.LEADER: "Captain",
        Role.CHAMPION: "Sergeant",
        Role.GANGER: "Patrolman, Patrol Officer, Enforcer, Subjugator, Enlisted Hive Scum",
        Role.JUVE: "Rookie, Rookie Patrolman",
        Role.PROSPECT: "Haunt",
        Role.BRUTE: "Sanctioner, Sanctioner Pattern Automata, Sanctioner Automata",
        Role.BEAST: "Hardcase Cyber-mastiff",
        Role.VEHICLE: "Ranger, Tauros Venator",
    },
    "Corpse Grinder Cult": {
        Role.LEADER: "Butcher",
        Role.CHAMPION: "Cutter",
        Role.GANGER: "Skinner",
        Role.JUVE: "Initiate",
    },
    "Chaos Helot Cult": {
        Role.LEADER: "Demagogue",
        Role.CHAMPION: "Disciple, Witch",
        Role.GANGER: "Cultist, Helot",
        Role.BRUTE: "Chaos Spawn",
        Role.BEAST: "Familiar",
    },
    "Genestealer Cult Hybrid": {
        Role.LEADER: "Adept, Alpha",
        Role.CHAMPION: "Acolyte",
        Role.GANGER: "Neophyte, Aberrant",
        Role.BRUTE: "Abominant",
        Role.BEAST: "Psychic Familiar",
    },
    "Malstrain": {
        Role.CHAMPION: "Coalescence, Malstrain Genestealer",
        Role.GANGER: "Brood Scum",
        Role.BEAST: "Tyramite",
    },
    "Slave Free Ogryn": {
        Role.LEADER: "Overboss",
        Role.CHAMPION: "Underboss",
        Role.GANGER: "Slave Ogryn, Stevedore, Lobo-slave",
        Role.PROSPECT: "Lobo Ogryn",
    },
    "Underhive Outcast": {
        Role.GANGER: "Outcast, Outcast Hive Scum, Outcasts Hive Scum",
    },
    "Venator Beastman Ratling": {
        Role.LEADER: "Hunt Leader",
        Role.CHAMPION: "Hunt Champion",
        Role.GANGER: "Hunter",
    },
    "Spyre Spyrer Hunting Party Orrus Jakara Malcadon Yeld Sthenian Sovereign": {
        Role.LEADER: "Hunt Master",
        Role.CHAMPION: "Spyre Hunter, Orrus, Jakara, Malcadon, Yeld, "
        "Orrus Hunter, Jakara Hunter, Malcadon Hunter, Yeld Hunter",
        Role.BEAST: "Caryatid Prime",
    },
    "Ash Waste Nomad Sha'dar Kha'tragi Naku'taari Tarh'noki Run'taani": {
        Role.LEADER: "Chieftain",
        Role.CHAMPION: "Watcher, Stormcaller, Wy'tari Stormcaller",
        Role.GANGER: "Warrior, Dust Rider",
        Role.JUVE: "Dust Runner",
        Role.PROSPECT: "Nomad Hunter, Sha'dar Hunter",
        Role.BRUTE: "Arthromite Duneskuttler, Duneskuttler",
        Role.BEAST: "Arthromite Spinewyrm, Spinewyrm, Ashwing Helamite, Unbound Helamite",
    },
    "Ironhead Squat Prospector": {
        Role.LEADER: "Charter Master",
        Role.CHAMPION: "Drill Master, Exo Master",
        Role.GANGER: "Drill-kyn, Exo-kyn",
        Role.JUVE: "Digger",
        Role.BRUTE: "Vartijan Exo-Driller, Exo-Driller",
        Role.HANGER_ON: "Claim Jumper",
        Role.BEAST: "Techmite, Techmite Autoveyor, Techmite Oculi, Techmite Exovator",
        Role.VEHICLE: "Gearhead, Skalvian Explorator, Svenotar Scout Trike",
    },
    "Gang": {
        Role.BRUTE: "Ambot, Luther Pattern Excavation Automata, Jotunn, Servitor Ogryn, "
        "Jotunn H-Grade Servitor Ogryn, Iron Automata, Mutated Ogryn, Scrapcode-corrupted Ambot, "
        "Sump Beast, Warp Horror",
        Role.HANGER_ON: "Rogue Doc, Ammo-jack, Slopper, Dome Runner, Lookout, Propagandist, "
        "Agitator, Brute Handler, Bullet Merchant, Cadaver Merchant, Chem Dealer, Fixer, Scabber, "
        "Heretek, Proxy, Clan Chymist, Apprentice Clan Chymist, Shivver, Pit Trainer, "
        "Grease Monkey, Prize Fighter, Data-scrivener, Tech-merchant, Flagellator, Hive Preacher, "
        "Psi-syndic, Whisper Merchant, Narker, Underhive Trader, Beastmaster, Outland Beastmaster, "
        "Master Trainer, Rigger, Relicmonger, Chronos-pattern Ironcrawler Crew",
        Role.HIRED_GUN: "Hive Scum, Scum, Scummer, Bounty Hunter, Agent, Dramatis Personae, Ally",
        Role.BEAST: "Caryatid, Gyrinx Cat, Grapplehawk, Giant Rat, Necromundan Giant Rat, "
        "Millisaur, Ripperjack, Sump Spider",
        Role.VEHICLE: "Ridgehauler, Cargo-8, Cargo-8 Ridgehauler, Ridgerunner, Wolfquad, "
        "Rockgrinder, Ironcrawler, Scrap Skiff, Scum Racer, Guild of Coin Haulier, "
        "Light Vehicle, Medium Vehicle, Heavy Vehicle, Walker",
    },
}
"""Each key lists words that may stand beside a type without changing it, as in Cawdor Brethren."""

QUALIFIERS = (
    "House Clan Redemptionist Outlaw Custom Fighter Early Later Late Gen Generation "
    "Psyker Wyrd Specialist Vatborn Natborn Unborn"
)
"""More such words, from any gang."""
