// Units: describing one, and the module that has the common ones.
#pragma once

/// Tags a quantity, such as length. In a pair, it says which quantity a unit measures.
[[value(ECS_META_QUANTITY)]] const ecs_entity_t EcsQuantity;

/// A unit is its base times `factor` to the `power`.
struct ecs_unit_translation_t {
    int factor, power;
};

/// What the entity of a unit, or of a prefix such as kilo, holds.
struct EcsUnit {
    char *symbol;
    ecs_entity_t prefix, base, over;
    ecs_unit_translation_t translation;
};
struct EcsUnitPrefix {
    char *symbol;
    ecs_unit_translation_t translation;
};

/// Describes a unit, a prefix or a quantity. A unit with a `prefix` or an `over` gets its symbol from them.
struct ecs_unit_desc_t {
    ecs_entity_t entity;
    const char *symbol;
    ecs_entity_t quantity, base, over;
    ecs_unit_translation_t translation;
    ecs_entity_t prefix;
};
struct ecs_unit_prefix_desc_t {
    ecs_entity_t entity;
    const char *symbol;
    ecs_unit_translation_t translation;
};
#define ecs_unit(world, ...) ecs_unit_init(world, &(ecs_unit_desc_t)__VA_ARGS__)
#define ecs_unit_prefix(world, ...) ecs_unit_prefix_init(world, &(ecs_unit_prefix_desc_t)__VA_ARGS__)
#define ecs_quantity(world, ...) ecs_quantity_init(world, &(ecs_entity_desc_t)__VA_ARGS__)
ecs_entity_t ecs_unit_init(ecs_world_t *world, const ecs_unit_desc_t *desc) {
    __describing it(world, desc->entity);
    auto base = __meta<EcsUnit>(world, desc->base), over = __meta<EcsUnit>(world, desc->over);
    auto prefix = __meta<EcsUnitPrefix>(world, desc->prefix);
    if (!base != !desc->base || !over != !desc->over || !prefix != !desc->prefix || (!base && (over || prefix)))
        return __refuse("a unit's base, over or prefix is missing or is not one"), ecs_delete(it.world, it.type), 0;
    EcsUnit unit = {ecs_os_strdup(desc->symbol), desc->prefix, desc->base, desc->over,
                    prefix ? prefix->translation : desc->translation};
    if (!unit.symbol && (prefix || over)) {
        auto symbol = [](auto *part) { return std::string(part && part->symbol ? part->symbol : ""); };
        unit.symbol = strdup((symbol(prefix) + symbol(base) + (over ? "/" : "") + symbol(over)).c_str());
    }
    if (desc->quantity) ecs_add_id(it.world, it.type, ecs_pair(EcsQuantity, desc->quantity));
    it.ensure<EcsUnit>() = unit;
    return it.type;
}
ecs_entity_t ecs_unit_prefix_init(ecs_world_t *world, const ecs_unit_prefix_desc_t *desc) {
    __describing it(world, desc->entity);
    it.ensure<EcsUnitPrefix>() = {ecs_os_strdup(desc->symbol), desc->translation};
    return it.type;
}
ecs_entity_t ecs_quantity_init(ecs_world_t *world, const ecs_entity_desc_t *desc) {
    return flecs::entity(world, ecs_entity_init(world, desc)).add(EcsQuantity);
}

// ---- The module

struct __prefix_row {
    const char *name, *symbol;
    ecs_unit_translation_t translation;
};
// clang-format off
const __prefix_row __prefix_rows[] = {
    {"Yocto", "y", {10, -24}}, {"Zepto", "z", {10, -21}}, {"Atto", "a", {10, -18}}, {"Femto", "f", {10, -15}},
    {"Pico", "p", {10, -12}}, {"Nano", "n", {10, -9}}, {"Micro", "μ", {10, -6}}, {"Milli", "m", {10, -3}},
    {"Centi", "c", {10, -2}}, {"Deci", "d", {10, -1}}, {"Deca", "da", {10, 1}}, {"Hecto", "h", {10, 2}},
    {"Kilo", "k", {10, 3}}, {"Mega", "M", {10, 6}}, {"Giga", "G", {10, 9}}, {"Tera", "T", {10, 12}},
    {"Peta", "P", {10, 15}}, {"Exa", "E", {10, 18}}, {"Zetta", "Z", {10, 21}}, {"Yotta", "Y", {10, 24}},
    {"Kibi", "Ki", {1024, 1}}, {"Mebi", "Mi", {1024, 2}}, {"Gibi", "Gi", {1024, 3}}, {"Tebi", "Ti", {1024, 4}},
    {"Pebi", "Pi", {1024, 5}}, {"Exbi", "Ei", {1024, 6}}, {"Zebi", "Zi", {1024, 7}}, {"Yobi", "Yi", {1024, 8}},
};
// clang-format on

// A row with nothing but a name is a quantity. The others are units, which are also primitive types.
struct __unit_row {
    const char *path;
    int kind;
    const char *symbol, *base, *prefix, *over;
    int factor;
};
const __unit_row __unit_rows[] = {
    {"Duration"},
    {"Duration.Seconds", EcsF32, "s"},
    {"Duration.PicoSeconds", EcsF32, nullptr, "Seconds", "Pico"},
    {"Duration.NanoSeconds", EcsF32, nullptr, "Seconds", "Nano"},
    {"Duration.MicroSeconds", EcsF32, nullptr, "Seconds", "Micro"},
    {"Duration.MilliSeconds", EcsF32, nullptr, "Seconds", "Milli"},
    {"Duration.Minutes", EcsU32, "min", "Seconds", nullptr, nullptr, 60},
    {"Duration.Hours", EcsU32, "h", "Minutes", nullptr, nullptr, 60},
    {"Duration.Days", EcsU32, "d", "Hours", nullptr, nullptr, 24},
    {"Time"},
    {"Time.Date", EcsU32},
    {"Mass"},
    {"Mass.Grams", EcsF32, "g"},
    {"Mass.KiloGrams", EcsF32, nullptr, "Grams", "Kilo"},
    {"ElectricCurrent"},
    {"ElectricCurrent.Ampere", EcsF32, "A"},
    {"Amount"},
    {"Amount.Mole", EcsF32, "mol"},
    {"LuminousIntensity"},
    {"LuminousIntensity.Candela", EcsF32, "cd"},
    {"Force"},
    {"Force.Newton", EcsF32, "N"},
    {"Length"},
    {"Length.Meters", EcsF32, "m"},
    {"Length.PicoMeters", EcsF32, nullptr, "Meters", "Pico"},
    {"Length.NanoMeters", EcsF32, nullptr, "Meters", "Nano"},
    {"Length.MicroMeters", EcsF32, nullptr, "Meters", "Micro"},
    {"Length.MilliMeters", EcsF32, nullptr, "Meters", "Milli"},
    {"Length.CentiMeters", EcsF32, nullptr, "Meters", "Centi"},
    {"Length.KiloMeters", EcsF32, nullptr, "Meters", "Kilo"},
    {"Length.Miles", EcsF32, "mi"},
    {"Length.Pixels", EcsF32, "px"},
    {"Pressure"},
    {"Pressure.Pascal", EcsF32, "Pa"},
    {"Pressure.Bar", EcsF32, "bar"},
    {"Speed"},
    {"Speed.MetersPerSecond", EcsF32, nullptr, "Meters", nullptr, "Seconds"},
    {"Speed.KiloMetersPerSecond", EcsF32, nullptr, "KiloMeters", nullptr, "Seconds"},
    {"Speed.KiloMetersPerHour", EcsF32, nullptr, "KiloMeters", nullptr, "Hours"},
    {"Speed.MilesPerHour", EcsF32, nullptr, "Miles", nullptr, "Hours"},
    {"Acceleration", EcsF32, nullptr, "MetersPerSecond", nullptr, "Seconds"},
    {"Temperature"},
    {"Temperature.Kelvin", EcsF32, "K"},
    {"Temperature.Celsius", EcsF32, "°C"},
    {"Temperature.Fahrenheit", EcsF32, "F"},
    {"Data"},
    {"Data.Bits", EcsU64, "bit"},
    {"Data.KiloBits", EcsU64, nullptr, "Bits", "Kilo"},
    {"Data.MegaBits", EcsU64, nullptr, "Bits", "Mega"},
    {"Data.GigaBits", EcsU64, nullptr, "Bits", "Giga"},
    {"Data.Bytes", EcsU64, "B", "Bits", nullptr, nullptr, 8},
    {"Data.KiloBytes", EcsU64, nullptr, "Bytes", "Kilo"},
    {"Data.MegaBytes", EcsU64, nullptr, "Bytes", "Mega"},
    {"Data.GigaBytes", EcsU64, nullptr, "Bytes", "Giga"},
    {"Data.KibiBytes", EcsU64, nullptr, "Bytes", "Kibi"},
    {"Data.MebiBytes", EcsU64, nullptr, "Bytes", "Mebi"},
    {"Data.GibiBytes", EcsU64, nullptr, "Bytes", "Gibi"},
    {"DataRate"},
    {"DataRate.BitsPerSecond", EcsU64, nullptr, "Bits", nullptr, "Seconds"},
    {"DataRate.KiloBitsPerSecond", EcsU64, nullptr, "KiloBits", nullptr, "Seconds"},
    {"DataRate.MegaBitsPerSecond", EcsU64, nullptr, "MegaBits", nullptr, "Seconds"},
    {"DataRate.GigaBitsPerSecond", EcsU64, nullptr, "GigaBits", nullptr, "Seconds"},
    {"DataRate.BytesPerSecond", EcsU64, nullptr, "Bytes", nullptr, "Seconds"},
    {"DataRate.KiloBytesPerSecond", EcsU64, nullptr, "KiloBytes", nullptr, "Seconds"},
    {"DataRate.MegaBytesPerSecond", EcsU64, nullptr, "MegaBytes", nullptr, "Seconds"},
    {"DataRate.GigaBytesPerSecond", EcsU64, nullptr, "GigaBytes", nullptr, "Seconds"},
    {"Percentage", EcsF32, "%"},
    {"Angle"},
    {"Angle.Radians", EcsF32, "rad"},
    {"Angle.Degrees", EcsF32, "°"},
    {"Color"},
    {"Color.Rgb"},
    {"Color.Hsl"},
    {"Color.Css", EcsString},
    {"Bel", EcsF32, "B"},
    {"DeciBel", EcsF32, nullptr, "Bel", "Deci"},
    {"Frequency"},
    {"Frequency.Hertz", EcsF32, "Hz"},
    {"Frequency.KiloHertz", EcsF32, nullptr, "Hertz", "Kilo"},
    {"Frequency.MegaHertz", EcsF32, nullptr, "Hertz", "Mega"},
    {"Frequency.GigaHertz", EcsF32, nullptr, "Hertz", "Giga"},
    {"Uri"},
    {"Uri.Hyperlink", EcsString},
    {"Uri.Image", EcsString},
    {"Uri.File", EcsString},
};

// By name, the entities of the world that imported the module last; 0 before that.
ecs_entity_t &__unit_id(const char *name) {
    static auto ids = new std::map<std::string, ecs_entity_t>;
    return (*ids)[name ? name : ""];
}

// Its symbol is that of its C++ type, which is how that type finds it: `LuminousIntensity.Candela` is
// `luminous_intensity::Candela`.
ecs_entity_t __add_unit_entity(ecs_world_t *world, const std::string &path) {
    size_t start = path.find('.') + 1;
    std::string name = path.substr(start), symbol = "flecs.units.";
    for (size_t i = 0; i < start && !path.starts_with("prefixes"); i++) {
        if (i && isupper(path[i]) && !path.starts_with("DataRate")) symbol += '_';
        symbol += tolower(path[i]);
    }
    ecs_entity_t e = __named(world, 0, ("flecs.units." + path).c_str());
    return __unit_id(name.c_str()) = ecs_set_symbol(world, e, (symbol + name).c_str());
}

/// For `ECS_IMPORT`: makes the units below, under `flecs.units`.
void FlecsUnitsImport(ecs_world_t *world) {
    if (ecs_lookup(world, "flecs.units.prefixes")) return;
    __describing it(world, __enter_module(world, 0, "FlecsUnits"));
    __unit_id("Prefixes") = ecs_set_symbol(world, __named(world, 0, "flecs.units.prefixes"), "flecs.units.Prefixes");
    for (const __prefix_row &row : __prefix_rows) {
        ecs_unit_prefix_desc_t desc = {__add_unit_entity(world, std::string("prefixes.") + row.name), row.symbol,
                                       row.translation};
        ecs_unit_prefix_init(world, &desc);
    }
    for (const __unit_row &row : __unit_rows) {
        ecs_entity_t e = __add_unit_entity(world, row.path);
        bool is_nested = strchr(row.path, '.'), is_quantity = !is_nested && !strstr(row.path, "Bel");
        if (is_quantity) ecs_add_id(world, e, EcsQuantity);
        if (!is_nested && !row.kind) continue;
        ecs_unit_desc_t unit = {e,
                                row.symbol,
                                is_nested     ? ecs_get_parent(world, e)
                                : is_quantity ? e
                                              : 0,
                                __unit_id(row.base),
                                __unit_id(row.over),
                                {row.factor, row.factor != 0},
                                __unit_id(row.prefix)};
        ecs_unit_init(world, &unit);
        ecs_primitive_desc_t primitive = {e, ecs_primitive_kind_t(row.kind)};
        if (row.kind) ecs_primitive_init(world, &primitive);
    }
}

/// A prefix, quantity or unit of that module.
#define EcsUnitPrefixes __unit_id("Prefixes")
#define EcsYocto __unit_id("Yocto")
#define EcsZepto __unit_id("Zepto")
#define EcsAtto __unit_id("Atto")
#define EcsFemto __unit_id("Femto")
#define EcsPico __unit_id("Pico")
#define EcsNano __unit_id("Nano")
#define EcsMicro __unit_id("Micro")
#define EcsMilli __unit_id("Milli")
#define EcsCenti __unit_id("Centi")
#define EcsDeci __unit_id("Deci")
#define EcsDeca __unit_id("Deca")
#define EcsHecto __unit_id("Hecto")
#define EcsKilo __unit_id("Kilo")
#define EcsMega __unit_id("Mega")
#define EcsGiga __unit_id("Giga")
#define EcsTera __unit_id("Tera")
#define EcsPeta __unit_id("Peta")
#define EcsExa __unit_id("Exa")
#define EcsZetta __unit_id("Zetta")
#define EcsYotta __unit_id("Yotta")
#define EcsKibi __unit_id("Kibi")
#define EcsMebi __unit_id("Mebi")
#define EcsGibi __unit_id("Gibi")
#define EcsTebi __unit_id("Tebi")
#define EcsPebi __unit_id("Pebi")
#define EcsExbi __unit_id("Exbi")
#define EcsZebi __unit_id("Zebi")
#define EcsYobi __unit_id("Yobi")
#define EcsDuration __unit_id("Duration")
#define EcsSeconds __unit_id("Seconds")
#define EcsPicoSeconds __unit_id("PicoSeconds")
#define EcsNanoSeconds __unit_id("NanoSeconds")
#define EcsMicroSeconds __unit_id("MicroSeconds")
#define EcsMilliSeconds __unit_id("MilliSeconds")
#define EcsMinutes __unit_id("Minutes")
#define EcsHours __unit_id("Hours")
#define EcsDays __unit_id("Days")
#define EcsTime __unit_id("Time")
#define EcsDate __unit_id("Date")
#define EcsMass __unit_id("Mass")
#define EcsGrams __unit_id("Grams")
#define EcsKiloGrams __unit_id("KiloGrams")
#define EcsElectricCurrent __unit_id("ElectricCurrent")
#define EcsAmpere __unit_id("Ampere")
#define EcsAmount __unit_id("Amount")
#define EcsMole __unit_id("Mole")
#define EcsLuminousIntensity __unit_id("LuminousIntensity")
#define EcsCandela __unit_id("Candela")
#define EcsForce __unit_id("Force")
#define EcsNewton __unit_id("Newton")
#define EcsLength __unit_id("Length")
#define EcsMeters __unit_id("Meters")
#define EcsPicoMeters __unit_id("PicoMeters")
#define EcsNanoMeters __unit_id("NanoMeters")
#define EcsMicroMeters __unit_id("MicroMeters")
#define EcsMilliMeters __unit_id("MilliMeters")
#define EcsCentiMeters __unit_id("CentiMeters")
#define EcsKiloMeters __unit_id("KiloMeters")
#define EcsMiles __unit_id("Miles")
#define EcsPixels __unit_id("Pixels")
#define EcsPressure __unit_id("Pressure")
#define EcsPascal __unit_id("Pascal")
#define EcsBar __unit_id("Bar")
#define EcsSpeed __unit_id("Speed")
#define EcsMetersPerSecond __unit_id("MetersPerSecond")
#define EcsKiloMetersPerSecond __unit_id("KiloMetersPerSecond")
#define EcsKiloMetersPerHour __unit_id("KiloMetersPerHour")
#define EcsMilesPerHour __unit_id("MilesPerHour")
#define EcsAcceleration __unit_id("Acceleration")
#define EcsTemperature __unit_id("Temperature")
#define EcsKelvin __unit_id("Kelvin")
#define EcsCelsius __unit_id("Celsius")
#define EcsFahrenheit __unit_id("Fahrenheit")
#define EcsData __unit_id("Data")
#define EcsBits __unit_id("Bits")
#define EcsKiloBits __unit_id("KiloBits")
#define EcsMegaBits __unit_id("MegaBits")
#define EcsGigaBits __unit_id("GigaBits")
#define EcsBytes __unit_id("Bytes")
#define EcsKiloBytes __unit_id("KiloBytes")
#define EcsMegaBytes __unit_id("MegaBytes")
#define EcsGigaBytes __unit_id("GigaBytes")
#define EcsKibiBytes __unit_id("KibiBytes")
#define EcsMebiBytes __unit_id("MebiBytes")
#define EcsGibiBytes __unit_id("GibiBytes")
#define EcsDataRate __unit_id("DataRate")
#define EcsBitsPerSecond __unit_id("BitsPerSecond")
#define EcsKiloBitsPerSecond __unit_id("KiloBitsPerSecond")
#define EcsMegaBitsPerSecond __unit_id("MegaBitsPerSecond")
#define EcsGigaBitsPerSecond __unit_id("GigaBitsPerSecond")
#define EcsBytesPerSecond __unit_id("BytesPerSecond")
#define EcsKiloBytesPerSecond __unit_id("KiloBytesPerSecond")
#define EcsMegaBytesPerSecond __unit_id("MegaBytesPerSecond")
#define EcsGigaBytesPerSecond __unit_id("GigaBytesPerSecond")
#define EcsPercentage __unit_id("Percentage")
#define EcsAngle __unit_id("Angle")
#define EcsRadians __unit_id("Radians")
#define EcsDegrees __unit_id("Degrees")
#define EcsColor __unit_id("Color")
#define EcsColorRgb __unit_id("Rgb")
#define EcsColorHsl __unit_id("Hsl")
#define EcsColorCss __unit_id("Css")
#define EcsBel __unit_id("Bel")
#define EcsDeciBel __unit_id("DeciBel")
#define EcsFrequency __unit_id("Frequency")
#define EcsHertz __unit_id("Hertz")
#define EcsKiloHertz __unit_id("KiloHertz")
#define EcsMegaHertz __unit_id("MegaHertz")
#define EcsGigaHertz __unit_id("GigaHertz")
#define EcsUri __unit_id("Uri")
#define EcsUriHyperlink __unit_id("Hyperlink")
#define EcsUriImage __unit_id("Image")
#define EcsUriFile __unit_id("File")

namespace flecs {

/// Tags a quantity, such as length. In a pair, it says which quantity a unit measures.
[[value(ECS_META_QUANTITY)]] const entity_t Quantity;

/// For `world.import`: the common units, each with a type such as `flecs::units::length::Meters`.
struct units {
    Self(world &world) { FlecsUnitsImport(world); }

    // clang-format off
    struct Prefixes {}; struct Yocto {}; struct Zepto {}; struct Atto {}; struct Femto {}; struct Pico {};
    struct Nano {}; struct Micro {}; struct Milli {}; struct Centi {}; struct Deci {}; struct Deca {}; struct Hecto {};
    struct Kilo {}; struct Mega {}; struct Giga {}; struct Tera {}; struct Peta {}; struct Exa {}; struct Zetta {};
    struct Yotta {}; struct Kibi {}; struct Mebi {}; struct Gibi {}; struct Tebi {}; struct Pebi {}; struct Exbi {};
    struct Zebi {}; struct Yobi {}; struct Duration {}; struct Time {}; struct Mass {}; struct ElectricCurrent {};
    struct Amount {}; struct LuminousIntensity {}; struct Force {}; struct Length {}; struct Pressure {};
    struct Speed {}; struct Temperature {}; struct Data {}; struct DataRate {}; struct Percentage {}; struct Angle {};
    struct Color {}; struct Bel {}; struct DeciBel {}; struct Frequency {}; struct Uri {};
    struct duration {
        struct Seconds {}; struct PicoSeconds {}; struct NanoSeconds {}; struct MicroSeconds {}; struct MilliSeconds {};
        struct Minutes {}; struct Hours {}; struct Days {};
    };
    struct time {
        struct Date {};
    };
    struct mass {
        struct Grams {}; struct KiloGrams {};
    };
    struct electric_current {
        struct Ampere {};
    };
    struct amount {
        struct Mole {};
    };
    struct luminous_intensity {
        struct Candela {};
    };
    struct force {
        struct Newton {};
    };
    struct length {
        struct Meters {}; struct PicoMeters {}; struct NanoMeters {}; struct MicroMeters {}; struct MilliMeters {};
        struct CentiMeters {}; struct KiloMeters {}; struct Miles {}; struct Pixels {};
    };
    struct pressure {
        struct Pascal {}; struct Bar {};
    };
    struct speed {
        struct MetersPerSecond {}; struct KiloMetersPerSecond {}; struct KiloMetersPerHour {}; struct MilesPerHour {};
    };
    struct temperature {
        struct Kelvin {}; struct Celsius {}; struct Fahrenheit {};
    };
    struct data {
        struct Bits {}; struct KiloBits {}; struct MegaBits {}; struct GigaBits {}; struct Bytes {};
        struct KiloBytes {}; struct MegaBytes {}; struct GigaBytes {}; struct KibiBytes {}; struct MebiBytes {};
        struct GibiBytes {};
    };
    struct datarate {
        struct BitsPerSecond {}; struct KiloBitsPerSecond {}; struct MegaBitsPerSecond {}; struct GigaBitsPerSecond {};
        struct BytesPerSecond {}; struct KiloBytesPerSecond {}; struct MegaBytesPerSecond {};
        struct GigaBytesPerSecond {};
    };
    struct angle {
        struct Radians {}; struct Degrees {};
    };
    struct color {
        struct Rgb {}; struct Hsl {}; struct Css {};
    };
    struct frequency {
        struct Hertz {}; struct KiloHertz {}; struct MegaHertz {}; struct GigaHertz {};
    };
    struct uri {
        struct Hyperlink {}; struct Image {}; struct File {};
    };
    // clang-format on
};

[[members_of(entity)]] struct entity_members {
    /// Makes it a unit, or a prefix for units.
    const Self &unit(const char *symbol, entity_t prefix = 0, entity_t base = 0, entity_t over = 0, int factor = 0,
                     int power = 0) const {
        ecs_unit_desc_t desc = {id_, symbol, 0, base, over, {factor, power}, prefix};
        return ecs_unit_init(world_, &desc), *this;
    }
    const Self &unit(entity_t prefix = 0, entity_t base = 0, entity_t over = 0, int factor = 0, int power = 0) const {
        return unit(nullptr, prefix, base, over, factor, power);
    }
    const Self &unit_prefix(const char *symbol, int factor = 0, int power = 0) const {
        ecs_unit_prefix_desc_t desc = {id_, symbol, {factor, power}};
        return ecs_unit_prefix_init(world_, &desc), *this;
    }

    /// Makes it a quantity, or says which quantity it measures.
    const Self &quantity() const { return add(Quantity); }
    const Self &quantity(entity_t measured) const { return add(Quantity, measured); }
    template <class T> const Self &quantity() const { return quantity(__id<T>(world_)); }
};

} // namespace flecs
