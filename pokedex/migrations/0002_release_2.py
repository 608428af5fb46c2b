import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import pokedex.models.base


class Migration(migrations.Migration):
    dependencies = [
        ("pokedex", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Boss",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "world",
                    models.CharField(
                        choices=pokedex.models.base.world_choices, default="gen3", max_length=20
                    ),
                ),
                ("slug", models.CharField(editable=False, max_length=40)),
                ("name", models.CharField(max_length=40)),
                (
                    "act",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3),
                        ]
                    ),
                ),
                (
                    "plan",
                    models.CharField(
                        help_text="What the map says of how they fight.",
                        max_length=140,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "doubles",
                    models.BooleanField(
                        default=False,
                        help_text="They fight two a side, unless the party has only one.",
                    ),
                ),
                (
                    "portrait",
                    models.CharField(
                        choices=[
                            ("acetrainer", "Acetrainer"),
                            ("agatha", "Agatha"),
                            ("aromalady", "Aromalady"),
                            ("battlegirl", "Battlegirl"),
                            ("beanie", "Beanie"),
                            ("beauty", "Beauty"),
                            ("birdkeeper", "Birdkeeper"),
                            ("blackbelt", "Blackbelt"),
                            ("blaine", "Blaine"),
                            ("blue", "Blue"),
                            ("brock", "Brock"),
                            ("bruno", "Bruno"),
                            ("bugcatcher", "Bugcatcher"),
                            ("camper", "Camper"),
                            ("cap", "Cap"),
                            ("cog", "Cog"),
                            ("collector", "Collector"),
                            ("couple", "Couple"),
                            ("dice", "Dice"),
                            ("dragontamer", "Dragontamer"),
                            ("erika", "Erika"),
                            ("expert", "Expert"),
                            ("fisherman", "Fisherman"),
                            ("gentleman", "Gentleman"),
                            ("giovanni", "Giovanni"),
                            ("glasses", "Glasses"),
                            ("goggles", "Goggles"),
                            ("guitarist", "Guitarist"),
                            ("headphones", "Headphones"),
                            ("headscarf", "Headscarf"),
                            ("hexmaniac", "Hexmaniac"),
                            ("hiker", "Hiker"),
                            ("juggler", "Juggler"),
                            ("koga", "Koga"),
                            ("lance", "Lance"),
                            ("lass", "Lass"),
                            ("lorelei", "Lorelei"),
                            ("ltsurge", "Ltsurge"),
                            ("misty", "Misty"),
                            ("picnicker", "Picnicker"),
                            ("ponytail", "Ponytail"),
                            ("prism", "Prism"),
                            ("professor", "Professor"),
                            ("psychic", "Psychic"),
                            ("puffs", "Puffs"),
                            ("ranger", "Ranger"),
                            ("rival", "Rival"),
                            ("ruinmaniac", "Ruinmaniac"),
                            ("sabrina", "Sabrina"),
                            ("sailor", "Sailor"),
                            ("schoolkid", "Schoolkid"),
                            ("scientist", "Scientist"),
                            ("sprout", "Sprout"),
                            ("swimmer", "Swimmer"),
                            ("tuber", "Tuber"),
                            ("twins", "Twins"),
                            ("veteran", "Veteran"),
                            ("visor", "Visor"),
                            ("youngster", "Youngster"),
                        ],
                        default="veteran",
                        max_length=20,
                    ),
                ),
                (
                    "backdrop",
                    models.CharField(
                        choices=[
                            ("arena", "Arena"),
                            ("cave", "Cave"),
                            ("championroom", "Championroom"),
                            ("desert", "Desert"),
                            ("dragonroom", "Dragonroom"),
                            ("electricgym", "Electricgym"),
                            ("fightingroom", "Fightingroom"),
                            ("firegym", "Firegym"),
                            ("forest", "Forest"),
                            ("ghostroom", "Ghostroom"),
                            ("grass", "Grass"),
                            ("grassgym", "Grassgym"),
                            ("groundgym", "Groundgym"),
                            ("iceroom", "Iceroom"),
                            ("mountain", "Mountain"),
                            ("poisongym", "Poisongym"),
                            ("psychicgym", "Psychicgym"),
                            ("rockgym", "Rockgym"),
                            ("ruins", "Ruins"),
                            ("snow", "Snow"),
                            ("tower", "Tower"),
                            ("volcano", "Volcano"),
                            ("water", "Water"),
                            ("watergym", "Watergym"),
                        ],
                        default="arena",
                        max_length=20,
                    ),
                ),
                (
                    "greeting",
                    models.CharField(
                        blank=True,
                        default="",
                        help_text="What they say before the battle.",
                        max_length=140,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "when_beaten",
                    models.CharField(
                        blank=True,
                        default="",
                        help_text="What they say when the player wins.",
                        max_length=140,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "when_winning",
                    models.CharField(
                        blank=True,
                        default="",
                        help_text="What they say when the player loses.",
                        max_length=140,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
            ],
            options={
                "verbose_name": "run boss",
                "verbose_name_plural": "run bosses",
                "ordering": ["pk"],
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="gen3itemdetails",
            name="ball_bonus",
            field=models.CharField(
                blank=True,
                choices=[
                    ("caught_before", "Caught before"),
                    ("low_level", "Low level"),
                    ("terrain", "Terrain"),
                    ("turns", "Turns"),
                    ("types", "Types"),
                ],
                default=None,
                help_text="What makes a ball work better.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="gen3itemdetails",
            name="battle_effect",
            field=models.CharField(
                blank=True,
                choices=[("focus_energy", "Focus energy"), ("mist", "Mist")],
                default=None,
                help_text="Used in battle, it has the effect of this move.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="gen3itemdetails",
            name="bonus_percent",
            field=models.PositiveIntegerField(
                default=0,
                help_text="Its ball percent with the bonus. For a low level, this less 10 a level; for turns, the most that 10 a turn can reach.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(1000000),
                ],
            ),
        ),
        migrations.AddField(
            model_name="gen3itemdetails",
            name="bonus_terrain",
            field=models.CharField(
                blank=True,
                choices=[
                    ("cave", "Cave"),
                    ("desert", "Desert"),
                    ("forest", "Forest"),
                    ("grass", "Grass"),
                    ("mountain", "Mountain"),
                    ("ruins", "Ruins"),
                    ("snow", "Snow"),
                    ("tower", "Tower"),
                    ("volcano", "Volcano"),
                    ("water", "Water"),
                ],
                default=None,
                help_text="For a ball whose bonus is for a terrain.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="gen3itemdetails",
            name="bonus_types_1",
            field=models.ForeignKey(
                blank=True,
                help_text="For a ball whose bonus is for types.",
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="pokedex.type",
                verbose_name="bonus type",
            ),
        ),
        migrations.AddField(
            model_name="gen3itemdetails",
            name="bonus_types_2",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="pokedex.type",
                verbose_name="second bonus type",
            ),
        ),
        migrations.AddField(
            model_name="gen3movedetails",
            name="spread",
            field=models.CharField(
                blank=True,
                choices=[("all", "All"), ("foes", "Foes")],
                default=None,
                help_text="In doubles: both foes, or all, the partner included. Empty is one.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="gen3speciesdetails",
            name="egg_groups",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Up to two. A father must share one to pass on egg moves.",
            ),
        ),
        migrations.AddField(
            model_name="gen3speciesdetails",
            name="event_only",
            field=models.BooleanField(
                default=False, help_text="Under Obtainable, it must match one of its events."
            ),
        ),
        migrations.AddField(
            model_name="gen3speciesdetails",
            name="mother",
            field=models.ForeignKey(
                blank=True,
                help_text="Only for a species that is always male, as for Volbeat.",
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="pokedex.species",
            ),
        ),
        migrations.AddField(
            model_name="gen3speciesdetails",
            name="tier",
            field=models.CharField(
                blank=True,
                choices=[
                    ("lc", "LC"),
                    ("nfe", "NFE"),
                    ("nu", "NU"),
                    ("nubl", "NUBL"),
                    ("ou", "OU"),
                    ("pu", "PU"),
                    ("publ", "PUBL"),
                    ("ru", "RU"),
                    ("rubl", "RUBL"),
                    ("uber", "Uber"),
                    ("uu", "UU"),
                    ("uubl", "UUBL"),
                    ("zu", "ZU"),
                    ("zubl", "ZUBL"),
                ],
                default=None,
                help_text="A format may ban a whole tier. Empty is in none.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="backdrop",
            field=models.CharField(
                blank=True,
                choices=[
                    ("arena", "Arena"),
                    ("cave", "Cave"),
                    ("championroom", "Championroom"),
                    ("desert", "Desert"),
                    ("dragonroom", "Dragonroom"),
                    ("electricgym", "Electricgym"),
                    ("fightingroom", "Fightingroom"),
                    ("firegym", "Firegym"),
                    ("forest", "Forest"),
                    ("ghostroom", "Ghostroom"),
                    ("grass", "Grass"),
                    ("grassgym", "Grassgym"),
                    ("groundgym", "Groundgym"),
                    ("iceroom", "Iceroom"),
                    ("mountain", "Mountain"),
                    ("poisongym", "Poisongym"),
                    ("psychicgym", "Psychicgym"),
                    ("rockgym", "Rockgym"),
                    ("ruins", "Ruins"),
                    ("snow", "Snow"),
                    ("tower", "Tower"),
                    ("volcano", "Volcano"),
                    ("water", "Water"),
                    ("watergym", "Watergym"),
                ],
                default=None,
                help_text="Where they fight.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="badge_picture",
            field=models.CharField(
                blank=True,
                choices=[
                    ("boulder", "Boulder"),
                    ("cascade", "Cascade"),
                    ("earth", "Earth"),
                    ("marsh", "Marsh"),
                    ("rainbow", "Rainbow"),
                    ("soul", "Soul"),
                    ("thunder", "Thunder"),
                    ("volcano", "Volcano"),
                ],
                default=None,
                help_text="Empty shows the first letter of its name.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="doubles",
            field=models.BooleanField(
                default=False,
                help_text="In Gen 3, they fight two a side if the player’s deck has two.",
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="greeting",
            field=models.CharField(
                blank=True,
                default="",
                help_text="What they say before the battle.",
                max_length=140,
                validators=[
                    django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                ],
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="portrait",
            field=models.CharField(
                blank=True,
                choices=[
                    ("acetrainer", "Acetrainer"),
                    ("agatha", "Agatha"),
                    ("aromalady", "Aromalady"),
                    ("battlegirl", "Battlegirl"),
                    ("beanie", "Beanie"),
                    ("beauty", "Beauty"),
                    ("birdkeeper", "Birdkeeper"),
                    ("blackbelt", "Blackbelt"),
                    ("blaine", "Blaine"),
                    ("blue", "Blue"),
                    ("brock", "Brock"),
                    ("bruno", "Bruno"),
                    ("bugcatcher", "Bugcatcher"),
                    ("camper", "Camper"),
                    ("cap", "Cap"),
                    ("cog", "Cog"),
                    ("collector", "Collector"),
                    ("couple", "Couple"),
                    ("dice", "Dice"),
                    ("dragontamer", "Dragontamer"),
                    ("erika", "Erika"),
                    ("expert", "Expert"),
                    ("fisherman", "Fisherman"),
                    ("gentleman", "Gentleman"),
                    ("giovanni", "Giovanni"),
                    ("glasses", "Glasses"),
                    ("goggles", "Goggles"),
                    ("guitarist", "Guitarist"),
                    ("headphones", "Headphones"),
                    ("headscarf", "Headscarf"),
                    ("hexmaniac", "Hexmaniac"),
                    ("hiker", "Hiker"),
                    ("juggler", "Juggler"),
                    ("koga", "Koga"),
                    ("lance", "Lance"),
                    ("lass", "Lass"),
                    ("lorelei", "Lorelei"),
                    ("ltsurge", "Ltsurge"),
                    ("misty", "Misty"),
                    ("picnicker", "Picnicker"),
                    ("ponytail", "Ponytail"),
                    ("prism", "Prism"),
                    ("professor", "Professor"),
                    ("psychic", "Psychic"),
                    ("puffs", "Puffs"),
                    ("ranger", "Ranger"),
                    ("rival", "Rival"),
                    ("ruinmaniac", "Ruinmaniac"),
                    ("sabrina", "Sabrina"),
                    ("sailor", "Sailor"),
                    ("schoolkid", "Schoolkid"),
                    ("scientist", "Scientist"),
                    ("sprout", "Sprout"),
                    ("swimmer", "Swimmer"),
                    ("tuber", "Tuber"),
                    ("twins", "Twins"),
                    ("veteran", "Veteran"),
                    ("visor", "Visor"),
                    ("youngster", "Youngster"),
                ],
                default=None,
                help_text="Empty picks one by the name: “Hiker Joan” is a hiker.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="when_beaten",
            field=models.CharField(
                blank=True,
                default="",
                help_text="What they say when the player wins.",
                max_length=140,
                validators=[
                    django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                ],
            ),
        ),
        migrations.AddField(
            model_name="opponent",
            name="when_winning",
            field=models.CharField(
                blank=True,
                default="",
                help_text="What they say when the player loses.",
                max_length=140,
                validators=[
                    django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                ],
            ),
        ),
        migrations.AddField(
            model_name="species",
            name="colour",
            field=models.CharField(
                blank=True,
                choices=[
                    ("black", "Black"),
                    ("blue", "Blue"),
                    ("brown", "Brown"),
                    ("green", "Green"),
                    ("grey", "Grey"),
                    ("pink", "Pink"),
                    ("purple", "Purple"),
                    ("red", "Red"),
                    ("white", "White"),
                    ("yellow", "Yellow"),
                ],
                default=None,
                help_text="The colour of its drawn picture. Empty leaves it to its types.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="species",
            name="shape",
            field=models.CharField(
                blank=True,
                choices=[
                    ("ball", "Ball"),
                    ("bat", "Bat"),
                    ("biped", "Biped"),
                    ("bird", "Bird"),
                    ("blob", "Blob"),
                    ("cluster", "Cluster"),
                    ("cocoon", "Cocoon"),
                    ("crab", "Crab"),
                    ("fish", "Fish"),
                    ("floating", "Floating"),
                    ("humanoid", "Humanoid"),
                    ("insect", "Insect"),
                    ("moth", "Moth"),
                    ("plant", "Plant"),
                    ("quadruped", "Quadruped"),
                    ("serpent", "Serpent"),
                    ("shell", "Shell"),
                    ("tentacles", "Tentacles"),
                ],
                default=None,
                help_text="The body of its drawn picture. Empty leaves it to its types.",
                max_length=20,
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="teammember",
            name="counters_starter",
            field=models.BooleanField(
                default=False,
                help_text="The starter that beats the player’s takes this place, evolved to suit the level.",
            ),
        ),
        migrations.AlterField(
            model_name="area",
            name="terrain",
            field=models.CharField(
                choices=[
                    ("cave", "Cave"),
                    ("desert", "Desert"),
                    ("forest", "Forest"),
                    ("grass", "Grass"),
                    ("mountain", "Mountain"),
                    ("ruins", "Ruins"),
                    ("snow", "Snow"),
                    ("tower", "Tower"),
                    ("volcano", "Volcano"),
                    ("water", "Water"),
                ],
                default="grass",
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="learnedmove",
            name="level",
            field=models.PositiveIntegerField(
                default=1,
                help_text="Only for “Level” and “Other game”.",
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="learnedmove",
            name="method",
            field=models.CharField(
                choices=[
                    ("egg", "Egg"),
                    ("event", "Event"),
                    ("level", "Level"),
                    ("machine", "Machine"),
                    ("other_game", "Other game"),
                    ("tutor", "Tutor"),
                ],
                default="level",
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="opponent",
            name="order",
            field=models.PositiveIntegerField(
                default=0,
                help_text="Leaders and the league are fought in this order.",
                validators=[
                    django.core.validators.MinValueValidator(0),
                    django.core.validators.MaxValueValidator(1000000),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="opponent",
            name="rank",
            field=models.CharField(
                choices=[
                    ("champion", "Champion"),
                    ("elite", "Elite"),
                    ("leader", "Leader"),
                    ("rival", "Rival"),
                    ("roaming", "Roaming"),
                ],
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="BossPokemon",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "level",
                    models.PositiveIntegerField(
                        help_text="The party is at about 20, 36 and 55 in the three acts.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "ability",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.ability",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.item",
                        verbose_name="held item",
                    ),
                ),
                (
                    "moves_1",
                    models.ForeignKey(
                        blank=True,
                        help_text="With none, it is given moves as any foe is.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 1",
                    ),
                ),
                (
                    "moves_2",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 2",
                    ),
                ),
                (
                    "moves_3",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 3",
                    ),
                ),
                (
                    "moves_4",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 4",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="team",
                        to="pokedex.boss",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.species",
                    ),
                ),
            ],
            options={
                "verbose_name": "Pokémon",
                "verbose_name_plural": "team",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Discovery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "world",
                    models.CharField(
                        choices=pokedex.models.base.world_choices, default="gen3", max_length=20
                    ),
                ),
                ("slug", models.CharField(editable=False, max_length=40)),
                ("name", models.CharField(max_length=40)),
                (
                    "text",
                    models.CharField(
                        help_text="What the player comes upon.",
                        max_length=400,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "picture",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("acetrainer", "Acetrainer"),
                            ("agatha", "Agatha"),
                            ("aromalady", "Aromalady"),
                            ("battlegirl", "Battlegirl"),
                            ("beanie", "Beanie"),
                            ("beauty", "Beauty"),
                            ("berries", "Berries"),
                            ("birdkeeper", "Birdkeeper"),
                            ("blackbelt", "Blackbelt"),
                            ("blaine", "Blaine"),
                            ("blue", "Blue"),
                            ("bottle", "Bottle"),
                            ("brock", "Brock"),
                            ("bruno", "Bruno"),
                            ("bugcatcher", "Bugcatcher"),
                            ("camper", "Camper"),
                            ("campfire", "Campfire"),
                            ("cap", "Cap"),
                            ("chest", "Chest"),
                            ("cog", "Cog"),
                            ("collector", "Collector"),
                            ("couple", "Couple"),
                            ("crystal", "Crystal"),
                            ("dice", "Dice"),
                            ("dragontamer", "Dragontamer"),
                            ("erika", "Erika"),
                            ("expert", "Expert"),
                            ("fisherman", "Fisherman"),
                            ("fossil", "Fossil"),
                            ("gentleman", "Gentleman"),
                            ("giovanni", "Giovanni"),
                            ("glasses", "Glasses"),
                            ("goggles", "Goggles"),
                            ("guitarist", "Guitarist"),
                            ("headphones", "Headphones"),
                            ("headscarf", "Headscarf"),
                            ("hexmaniac", "Hexmaniac"),
                            ("hiker", "Hiker"),
                            ("hive", "Hive"),
                            ("juggler", "Juggler"),
                            ("koga", "Koga"),
                            ("lance", "Lance"),
                            ("lass", "Lass"),
                            ("lorelei", "Lorelei"),
                            ("ltsurge", "Ltsurge"),
                            ("machine", "Machine"),
                            ("misty", "Misty"),
                            ("nest", "Nest"),
                            ("picnicker", "Picnicker"),
                            ("ponytail", "Ponytail"),
                            ("prism", "Prism"),
                            ("professor", "Professor"),
                            ("psychic", "Psychic"),
                            ("puffs", "Puffs"),
                            ("ranger", "Ranger"),
                            ("rival", "Rival"),
                            ("ruinmaniac", "Ruinmaniac"),
                            ("sabrina", "Sabrina"),
                            ("sailor", "Sailor"),
                            ("satchel", "Satchel"),
                            ("schoolkid", "Schoolkid"),
                            ("scientist", "Scientist"),
                            ("shrine", "Shrine"),
                            ("signpost", "Signpost"),
                            ("spring", "Spring"),
                            ("sprout", "Sprout"),
                            ("stall", "Stall"),
                            ("swimmer", "Swimmer"),
                            ("tuber", "Tuber"),
                            ("twins", "Twins"),
                            ("veteran", "Veteran"),
                            ("visor", "Visor"),
                            ("well", "Well"),
                            ("youngster", "Youngster"),
                        ],
                        default=None,
                        help_text="With none, the opponent or species of the first option that has one.",
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "terrains",
                    models.JSONField(
                        blank=True, default=list, help_text="With none, it is found everywhere."
                    ),
                ),
                (
                    "badges_needed",
                    models.PositiveIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "most_badges",
                    models.PositiveIntegerField(
                        blank=True,
                        default=None,
                        help_text="A trainer with more no longer finds it.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "weight",
                    models.PositiveIntegerField(
                        default=10,
                        help_text="How often it turns up, beside the others that fit.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "once",
                    models.BooleanField(
                        default=False, help_text="Each trainer finds it only once."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "discoveries",
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("world", "slug"), name="one_discovery_a_slug")
                ],
            },
        ),
        migrations.CreateModel(
            name="DiscoveryOption",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("label", models.CharField(help_text="The words on its button.", max_length=40)),
                (
                    "cost",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="Money that is paid, whatever comes of it.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "chance",
                    models.PositiveIntegerField(
                        default=100,
                        help_text="Of success, in percent. A failure brings nothing.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "success",
                    models.CharField(
                        blank=True,
                        default="",
                        max_length=400,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "failure",
                    models.CharField(
                        blank=True,
                        default="",
                        max_length=400,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "quantity",
                    models.PositiveIntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(99),
                        ],
                    ),
                ),
                (
                    "money",
                    models.PositiveIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "experience",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="For each Pokémon in the deck.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "cost_item",
                    models.ForeignKey(
                        blank=True,
                        help_text="One is given up, whatever comes of it.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.item",
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.item",
                    ),
                ),
                (
                    "opponent",
                    models.ForeignKey(
                        blank=True,
                        help_text="A battle with this roaming trainer.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.opponent",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="options",
                        to="pokedex.discovery",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        help_text="A wild battle, at the area's highest level.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.species",
                    ),
                ),
            ],
            options={
                "verbose_name": "option",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Perk",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "world",
                    models.CharField(
                        choices=pokedex.models.base.world_choices, default="gen3", max_length=20
                    ),
                ),
                ("slug", models.CharField(editable=False, max_length=40)),
                ("name", models.CharField(max_length=40)),
                (
                    "weight",
                    models.PositiveIntegerField(
                        default=10,
                        help_text="How often it is offered. At 0, only an event or a boss has it.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                    ),
                ),
            ],
            options={
                "verbose_name": "run perk",
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("world", "slug"), name="one_perk_a_slug")
                ],
            },
        ),
        migrations.AddField(
            model_name="boss",
            name="perk",
            field=models.ForeignKey(
                blank=True,
                help_text="It works for the boss as it would for a player.",
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="pokedex.perk",
            ),
        ),
        migrations.CreateModel(
            name="PerkEffect",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("burn", "Burn"),
                            ("decoy", "Decoy"),
                            ("discount", "Discount"),
                            ("focus", "Focus"),
                            ("foe_stage", "Foe stage"),
                            ("guard", "Guard"),
                            ("hail", "Hail"),
                            ("heal", "Heal"),
                            ("light_screen", "Light screen"),
                            ("mend", "Mend"),
                            ("paralyse", "Paralyse"),
                            ("poison", "Poison"),
                            ("power", "Power"),
                            ("prizes", "Prizes"),
                            ("rain", "Rain"),
                            ("recruit_levels", "Recruit levels"),
                            ("reflect", "Reflect"),
                            ("refresh", "Refresh"),
                            ("revive", "Revive"),
                            ("safeguard", "Safeguard"),
                            ("sand", "Sand"),
                            ("spikes", "Spikes"),
                            ("stage", "Stage"),
                            ("sun", "Sun"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "amount",
                    models.IntegerField(
                        default=0,
                        help_text="A percentage, or a number of stages, turns, layers or levels.",
                        validators=[
                            django.core.validators.MinValueValidator(-90),
                            django.core.validators.MaxValueValidator(200),
                        ],
                    ),
                ),
                (
                    "moment",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("entry", "Entry"),
                            ("exit", "Exit"),
                            ("knockout", "Knockout"),
                            ("opening", "Opening"),
                            ("turn_end", "Turn end"),
                        ],
                        default=None,
                        help_text="For what happens in battle, but for Power and Guard.",
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "condition",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("bereaved", "Bereaved"),
                            ("boosted", "Boosted"),
                            ("contact", "Contact"),
                            ("empty_handed", "Empty handed"),
                            ("foe_ill", "Foe ill"),
                            ("hurt", "Hurt"),
                            ("ill", "Ill"),
                            ("other_type", "Other type"),
                            ("resisted", "Resisted"),
                            ("slower", "Slower"),
                            ("super_effective", "Super effective"),
                            ("unevolved", "Unevolved"),
                            ("unhurt", "Unhurt"),
                            ("weak_move", "Weak move"),
                            ("weather", "Weather"),
                        ],
                        default=None,
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "stat",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("atk", "Attack"),
                            ("def", "Defence"),
                            ("spa", "Sp. Atk"),
                            ("spd", "Sp. Def"),
                            ("spe", "Speed"),
                        ],
                        default=None,
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="effects",
                        to="pokedex.perk",
                    ),
                ),
                (
                    "type",
                    models.ForeignKey(
                        blank=True,
                        help_text="Of the attack, for Power and Guard; else of the Pokémon.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.type",
                    ),
                ),
            ],
            options={
                "verbose_name": "effect",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="RunEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "world",
                    models.CharField(
                        choices=pokedex.models.base.world_choices, default="gen3", max_length=20
                    ),
                ),
                ("slug", models.CharField(editable=False, max_length=40)),
                ("name", models.CharField(max_length=40)),
                (
                    "text",
                    models.CharField(
                        help_text="What the player comes upon.",
                        max_length=400,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "picture",
                    models.CharField(
                        choices=[
                            ("acetrainer", "Acetrainer"),
                            ("agatha", "Agatha"),
                            ("aromalady", "Aromalady"),
                            ("battlegirl", "Battlegirl"),
                            ("beanie", "Beanie"),
                            ("beauty", "Beauty"),
                            ("berries", "Berries"),
                            ("birdkeeper", "Birdkeeper"),
                            ("blackbelt", "Blackbelt"),
                            ("blaine", "Blaine"),
                            ("blue", "Blue"),
                            ("bottle", "Bottle"),
                            ("brock", "Brock"),
                            ("bruno", "Bruno"),
                            ("bugcatcher", "Bugcatcher"),
                            ("camper", "Camper"),
                            ("campfire", "Campfire"),
                            ("cap", "Cap"),
                            ("chest", "Chest"),
                            ("cog", "Cog"),
                            ("collector", "Collector"),
                            ("couple", "Couple"),
                            ("crystal", "Crystal"),
                            ("dice", "Dice"),
                            ("dragontamer", "Dragontamer"),
                            ("erika", "Erika"),
                            ("expert", "Expert"),
                            ("fisherman", "Fisherman"),
                            ("fossil", "Fossil"),
                            ("gentleman", "Gentleman"),
                            ("giovanni", "Giovanni"),
                            ("glasses", "Glasses"),
                            ("goggles", "Goggles"),
                            ("guitarist", "Guitarist"),
                            ("headphones", "Headphones"),
                            ("headscarf", "Headscarf"),
                            ("hexmaniac", "Hexmaniac"),
                            ("hiker", "Hiker"),
                            ("hive", "Hive"),
                            ("juggler", "Juggler"),
                            ("koga", "Koga"),
                            ("lance", "Lance"),
                            ("lass", "Lass"),
                            ("lorelei", "Lorelei"),
                            ("ltsurge", "Ltsurge"),
                            ("machine", "Machine"),
                            ("misty", "Misty"),
                            ("nest", "Nest"),
                            ("picnicker", "Picnicker"),
                            ("ponytail", "Ponytail"),
                            ("prism", "Prism"),
                            ("professor", "Professor"),
                            ("psychic", "Psychic"),
                            ("puffs", "Puffs"),
                            ("ranger", "Ranger"),
                            ("rival", "Rival"),
                            ("ruinmaniac", "Ruinmaniac"),
                            ("sabrina", "Sabrina"),
                            ("sailor", "Sailor"),
                            ("satchel", "Satchel"),
                            ("schoolkid", "Schoolkid"),
                            ("scientist", "Scientist"),
                            ("shrine", "Shrine"),
                            ("signpost", "Signpost"),
                            ("spring", "Spring"),
                            ("sprout", "Sprout"),
                            ("stall", "Stall"),
                            ("swimmer", "Swimmer"),
                            ("tuber", "Tuber"),
                            ("twins", "Twins"),
                            ("veteran", "Veteran"),
                            ("visor", "Visor"),
                            ("well", "Well"),
                            ("youngster", "Youngster"),
                        ],
                        default="signpost",
                        max_length=20,
                    ),
                ),
                (
                    "first_act",
                    models.PositiveIntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3),
                        ],
                    ),
                ),
                (
                    "last_act",
                    models.PositiveIntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(3),
                        ],
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "abstract": False,
                "constraints": [
                    models.UniqueConstraint(fields=("world", "slug"), name="one_runevent_a_slug")
                ],
            },
        ),
        migrations.CreateModel(
            name="EventOption",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("label", models.CharField(help_text="The words on its button.", max_length=40)),
                (
                    "cost",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="Coins that are paid, whatever comes of it.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "toll",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="The percentage of its HP that each of the party pays. None faints of it.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(90),
                        ],
                    ),
                ),
                (
                    "chance",
                    models.PositiveIntegerField(
                        default=100,
                        help_text="Of success, in percent. A failure brings only the mishap.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "success",
                    models.CharField(
                        blank=True,
                        default="",
                        max_length=400,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "failure",
                    models.CharField(
                        blank=True,
                        default="",
                        max_length=400,
                        validators=[
                            django.core.validators.RegexValidator("^[^\\x00-\\x1f\\x7f-\\x9f]*\\Z")
                        ],
                    ),
                ),
                (
                    "mishap",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("brn", "Burn"),
                            ("par", "Paralysis"),
                            ("psn", "Poison"),
                            ("slp", "Sleep"),
                        ],
                        default=None,
                        help_text="The status that a failure gives the lead.",
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "coins",
                    models.PositiveIntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "heal",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="The percentage of its HP that each of the party regains.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                    ),
                ),
                (
                    "levels",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="For any one of the party.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(20),
                        ],
                    ),
                ),
                (
                    "surprise",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("item", "Item"),
                            ("move", "Move"),
                            ("perk", "Perk"),
                            ("recruit", "Recruit"),
                        ],
                        default=None,
                        help_text="One of this kind, drawn as a reward would be.",
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        help_text="A ball, or an item to hold.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.item",
                    ),
                ),
                (
                    "move",
                    models.ForeignKey(
                        blank=True,
                        help_text="For any one of the party to learn.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                    ),
                ),
                (
                    "species",
                    models.ForeignKey(
                        blank=True,
                        help_text="It joins, evolved to suit the act.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.species",
                    ),
                ),
                (
                    "perk",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.perk",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="options",
                        to="pokedex.runevent",
                    ),
                ),
            ],
            options={
                "verbose_name": "option",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="SpeciesEvent",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "ivs_1",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(31)],
                        verbose_name="HP IV",
                    ),
                ),
                (
                    "ivs_2",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(31)],
                        verbose_name="Attack IV",
                    ),
                ),
                (
                    "ivs_3",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(31)],
                        verbose_name="Defence IV",
                    ),
                ),
                (
                    "ivs_4",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(31)],
                        verbose_name="Sp. Atk IV",
                    ),
                ),
                (
                    "ivs_5",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(31)],
                        verbose_name="Sp. Def IV",
                    ),
                ),
                (
                    "ivs_6",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(31)],
                        verbose_name="Speed IV",
                    ),
                ),
                (
                    "level",
                    models.PositiveIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ]
                    ),
                ),
                (
                    "shiny",
                    models.BooleanField(
                        blank=True, default=False, help_text="Unknown is either.", null=True
                    ),
                ),
                (
                    "gender",
                    models.CharField(
                        blank=True,
                        choices=[("F", "F"), ("M", "M")],
                        default=None,
                        max_length=20,
                        null=True,
                    ),
                ),
                (
                    "ability",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.ability",
                    ),
                ),
                (
                    "moves_1",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 1",
                    ),
                ),
                (
                    "moves_2",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 2",
                    ),
                ),
                (
                    "moves_3",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 3",
                    ),
                ),
                (
                    "moves_4",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.move",
                        verbose_name="move 4",
                    ),
                ),
                (
                    "nature",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="pokedex.nature",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="pokedex.species",
                    ),
                ),
            ],
            options={
                "verbose_name": "event Pokémon",
                "verbose_name_plural": "event Pokémon",
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="SpeciesSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "paste",
                    models.TextField(
                        help_text="One Pokémon, as in a team’s paste.", max_length=1000
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "weight",
                    models.PositiveIntegerField(
                        default=1,
                        help_text="About how many teams in a hundred bring it, in its own tier.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sets",
                        to="pokedex.species",
                    ),
                ),
            ],
            options={
                "verbose_name": "named set",
                "ordering": ["pk"],
            },
        ),
        migrations.AddConstraint(
            model_name="boss",
            constraint=models.UniqueConstraint(fields=("world", "slug"), name="one_boss_a_slug"),
        ),
    ]
