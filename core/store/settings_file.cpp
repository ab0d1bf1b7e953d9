#include "settings_file.h"

#include "core/base/language.h"
#include "core/formats/json_fields.h"
#include "core/formats/presets.h"
#include "core/formats/replay_file.h"
#include "core/formats/setup_fields.h"
#include "json_difference.h"

#include <QJsonDocument>

namespace luofang {
namespace {

constexpr int settingsVersion = 1;
constexpr int wordLimit = 64;
constexpr int pathLimit = 4096;

struct SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)
};

/// A text that must be one of `valid`, which is only asked for when the text has changed.
void describeWord(JsonFields& fields, const char* name, QString& value, QStringList (*valid)())
{
    QString given = value;
    fields.text(name, given, wordLimit);
    if (given == value)
        return;
    const QStringList words = valid();
    for (const QString& word : words) {
        if (word.compare(given, Qt::CaseInsensitive) == 0) {
            value = word;
            return;
        }
    }
    fields.refuse(name, SettingsFile::tr("one of %1").arg(words.join(", ")));
}

void describeBindings(JsonFields& fields, const char* name, Bindings& bindings)
{
    static constexpr std::array<const char*, actionCount> actions{
        "left",     "right", "softDrop", "clockwise", "anticlockwise",
        "halfTurn", "hold",  "hardDrop", "pause",     "restart",
        "leave",    "hint",  "undo",     "redo",      "newBag"};
    fields.object(name, [&](JsonFields& each) {
        for (std::size_t i = 0; i < actions.size(); ++i)
            each.texts(actions[i], bindings[i], 32, wordLimit);
    });
}

void describeControls(JsonFields& fields, Controls& controls)
{
    describeBindings(fields, "keys", controls.keys);
    describeBindings(fields, "leftPlayerKeys", controls.duelKeys[0]);
    describeBindings(fields, "rightPlayerKeys", controls.duelKeys[1]);
    describeBindings(fields, "pad", controls.pad);
}

void describeFigures(JsonFields& fields, ShownFigures& figures)
{
    fields.boolean("best", figures.best);
    fields.boolean("lines", figures.lines);
    fields.boolean("level", figures.level);
    fields.boolean("time", figures.time);
    fields.boolean("pace", figures.pace);
    fields.boolean("keys", figures.keys);
    fields.boolean("school", figures.school);
}

void describeLook(JsonFields& fields, Look& look)
{
    fields.choice("theme", look.theme, {"ink", "paper", "console", "highContrast", "system"});
    fields.boolean("patterns", look.patterns);
    fields.boolean("reducedMotion", look.reducedMotion);
    fields.boolean("ghost", look.ghost);
    fields.boolean("grid", look.grid);
    fields.integer("previews", look.previews, 0, Abilities::maxPreviews);
    fields.boolean("sideways", look.sideways);
    fields.boolean("legend", look.legend);
    fields.integer("ghostStrength", look.ghostStrength, Look::faintestGhost, 100);
    fields.integer("boardSize", look.boardSize, Look::smallestBoard, 100);
    fields.integer("effectStrength", look.effectStrength, 0, 100);
    fields.choice("background", look.background, {"landscape", "plain", "green"});
    fields.object("figures", [&](JsonFields& f) { describeFigures(f, look.figures); });
    fields.text("skin", look.skin, pathLimit);
}

void describeSound(JsonFields& fields, SoundSettings& sound)
{
    fields.boolean("muted", sound.muted);
    fields.integer("effectsVolume", sound.effectsVolume, 0, 100);
    fields.boolean("music", sound.music);
    fields.integer("musicVolume", sound.musicVolume, 0, 100);
}

void describeVersus(JsonFields& fields, VersusSettings& versus)
{
    fields.choice("opponent", versus.opponent, {"computer", "human", "program"});
    fields.integer("level", versus.level, 1, 10);
    fields.text("program", versus.program, pathLimit);
    fields.integer("programMs", versus.programMs, 1, 600'000);
    fields.integer("firstTo", versus.firstTo, 1, 99);
    fields.integer("computers", versus.computers, 1, mostSeats - 1);
    fields.boolean("watches", versus.watches);
    fields.integer("pace", versus.pace, 0, 600);
    fields.text("rules", versus.rules, pathLimit);
    fields.integer("leftWins", versus.wins[0], 0, 99);
    fields.integer("rightWins", versus.wins[1], 0, 99);
    fields.bigInteger("roundSeed", versus.roundSeed);
}

void describeStartSpeeds(JsonFields& fields, QMap<QString, int>& speeds)
{
    using Entry = std::pair<QString, int>;
    std::vector<Entry> entries(speeds.constKeyValueBegin(), speeds.constKeyValueEnd());
    fields.list("startSpeeds", entries, 1000, [](JsonFields& each, Entry& entry) {
        each.text("rules", entry.first, pathLimit);
        each.integer("level", entry.second, 0, 1'000'000);
    });
    for (const auto& [rules, level] : entries)
        speeds.insert(rules, level);
}

void describeSettings(JsonFields& fields, Settings& settings)
{
    fields.version(settingsVersion);
    const auto languages = [] { return languageIds() << QString(""); };
    describeWord(fields, "language", settings.language, languages);
    describeWord(fields, "chineseLanguage", settings.chineseLanguage, languages);
    fields.text("playerName", settings.playerName, Replay::nameLimit);
    fields.text("rules", settings.rules, pathLimit);
    describeWord(fields, "mode", settings.mode, modeIds);
    describeStartSpeeds(fields, settings.startSpeeds);
    fields.object("handling", [&](JsonFields& f) { describeHandling(f, settings.handling); });
    fields.object("controls", [&](JsonFields& f) { describeControls(f, settings.controls); });
    fields.object("look", [&](JsonFields& f) { describeLook(f, settings.look); });
    fields.object("sound", [&](JsonFields& f) { describeSound(f, settings.sound); });
    fields.object("versus", [&](JsonFields& f) { describeVersus(f, settings.versus); });
    fields.texts("onlineNames", settings.onlineNames, 64, 64);
    fields.integer("digMessiness", settings.digMessiness, 0, 100);
    fields.boolean("showFinesse", settings.showFinesse);
    fields.boolean("hideShortGames", settings.hideShortGames);

    QString geometry = QString::fromLatin1(settings.windowGeometry.toBase64());
    fields.text("windowGeometry", geometry, pathLimit);
    settings.windowGeometry = QByteArray::fromBase64(geometry.toLatin1());
}

QJsonObject settingsJson(Settings settings)
{
    return JsonFields::write([&](JsonFields& fields) { describeSettings(fields, settings); });
}

Status readSettingsJson(const QJsonObject& object, Settings& settings)
{
    return JsonFields::read(
        object, [&](JsonFields& fields) { describeSettings(fields, settings); },
        JsonFields::Unknown::Ignore);
}

/// Whether a file's look is from before there was a choice of figures, and so showed them all.
bool predatesFigures(const QJsonObject& file)
{
    bool predates = false;
    const auto inspect = [&](JsonFields& look) {
        predates = look.has("legend") && !look.has("figures");
    };
    std::ignore = JsonFields::read(
        file, [&](JsonFields& fields) { fields.object("look", inspect); },
        JsonFields::Unknown::Ignore);
    return predates;
}

} // namespace

Status parseSettings(const QByteArray& bytes, Settings& settings)
{
    const Result<QJsonObject> object = parseJsonObject(bytes);
    if (!object)
        return object.error();
    Settings read = settings;
    if (predatesFigures(*object))
        read.look.figures = {.pace = true, .keys = true};
    Status status = readSettingsJson(*object, read);
    if (status || status.error().kind != Error::Kind::Newer)
        settings = std::move(read);
    return status;
}

QByteArray formatSettings(const Settings& settings)
{
    return QJsonDocument(settingsJson(settings)).toJson();
}

Settings mergedSettings(const Settings& base, const Settings& ours, const Settings& theirs)
{
    Settings ownChanges = ours;
    ownChanges.startSpeeds.removeIf([&](QMap<QString, int>::iterator entry) {
        return base.startSpeeds.value(entry.key(), -1) == entry.value();
    });
    QJsonObject changes = jsonDifference(settingsJson(base), settingsJson(ownChanges));
    changes["version"] = settingsVersion;

    // A change that a file cannot hold is dropped here, so what is written always reads back.
    Settings merged = theirs;
    std::ignore = readSettingsJson(changes, merged);
    merged.startSpeeds.removeIf([&](QMap<QString, int>::iterator entry) {
        return base.startSpeeds.contains(entry.key()) && !ours.startSpeeds.contains(entry.key());
    });
    return merged;
}

} // namespace luofang
