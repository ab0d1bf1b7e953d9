#include "settings_tabs.h"

#include "core/base/language.h"
#include "core/formats/board_text.h"
#include "core/formats/presets.h"
#include "settings_form.h"
#include "skin_picker.h"
#include "trial_well.h"
#include "ui/audio/audio.h"
#include "ui/board/game_view.h"
#include "ui/kit/widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSlider>

namespace luofang {
namespace {

/// From relaxed to expert.
constexpr std::array<Handling, 4> handlingPresets{{
    {.das = Millis{250}, .arr = Millis{67}, .softDropFactor = 10, .dropGuard = Millis{200}},
    {},
    {.das = Millis{133}, .arr = Millis{17}, .softDropFactor = 40, .dropGuard = Millis{50}},
    {.das = Millis{100}, .arr = Millis{0}, .softDropFactor = 0},
}};

/// No preset has the index -1.
Field presetField(SettingsStore& store)
{
    return {[&store] {
                const auto found = std::ranges::find(handlingPresets, store.get().handling);
                return found == handlingPresets.end() ? -1 : int(found - handlingPresets.begin());
            },
            [&store](int index) {
                store.update([=](Settings& s) { s.handling = handlingPresets.at(index); });
            }};
}

/// "At once" is stored as 0, but belongs at the fast end of the slider.
constexpr int instantDrop = Handling::maxSoftDropFactor + 1;

Field softDropField(const Field& stored)
{
    return {[=] { return stored.get() == 0 ? instantDrop : stored.get(); },
            [=](int factor) { stored.set(factor % instantDrop); }};
}

/// The first choice is the system's language.
Field languageField(SettingsStore& store)
{
    return {[&store] { return static_cast<int>(languageIds().indexOf(store.get().language)) + 1; },
            [&store](int index) {
                store.update([=](Settings& s) {
                    s.language = languageIds().value(index - 1);
                    if (s.language.startsWith(u"zh"))
                        s.chineseLanguage = s.language;
                });
            }};
}

/// A tab of two columns, each with an optional line of text below.
QWidget* tabOf(QWidget* left, QWidget* right, QLabel* leftNote = nullptr,
               QLabel* rightNote = nullptr)
{
    auto* tab = new QWidget;
    auto* layout = new QGridLayout(tab);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setHorizontalSpacing(24);
    layout->setRowStretch(0, 1);
    for (const auto& [column, widget, note] :
         {std::tuple{0, left, leftNote}, {1, right, rightNote}}) {
        layout->addWidget(widget, 0, column);
        layout->setColumnStretch(column, 1);
        if (!note)
            continue;
        note->setAlignment(Qt::AlignTop);
        note->setMinimumHeight(note->fontMetrics().lineSpacing() * 3);
        layout->addWidget(note, 1, column);
    }
    return tab;
}

QWidget* withNote(QWidget* form, const QString& note)
{
    QLabel* label = makeLabel(TextRole::Muted);
    label->setText(note);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(form);
    layout->addWidget(label);
    layout->addStretch();
    return column;
}

Game sampleGame()
{
    Setup setup = presetSetup("modern", "marathon", 3);
    setup.position.board = *parseBoard("JJJ_OO____/J___OO_TT_/OO_ZZSSTL_/OOZZSSJTL_/IIIIJJJLL_");
    setup.position.queue = {PieceType::T};
    setup.position.hold = PieceType::I;
    Game game(setup);
    game.advanceTo(std::chrono::seconds{5});
    return game;
}

QWidget* sampleView(SettingsStore& settings, const QString& name)
{
    auto* view = new GameView;
    view->setAccessibleName(name);
    view->setFigures({});
    view->setLook(settings.get().look);
    view->showGame(sampleGame());
    QObject::connect(&settings, &SettingsStore::changed, view,
                     [view, &settings] { view->setLook(settings.get().look); });
    return view;
}

QString percent(int value)
{
    return QString("%1%").arg(value);
}

} // namespace

QWidget* SettingsTabs::handling(SettingsStore& settings, Audio& audio)
{
    auto* form = new SettingsForm(settings);
    QLabel* help = makeLabel(TextRole::Muted);
    const auto explain = [help](QWidget* control, const QString& text) {
        control->setToolTip(text);
        control->setAccessibleDescription(text);
        if (help->text().isEmpty())
            help->setText(text);
        QObject::connect(qApp, &QApplication::focusChanged, help, [=](QWidget*, QWidget* now) {
            if (now == control)
                help->setText(text);
        });
    };
    const auto field = [form](auto member) { return form->field(&Settings::handling, member); };
    const auto timeOr = [](const QString& zero) {
        return [zero](int ms) { return ms == 0 ? zero : tr("%1 ms").arg(ms); };
    };
    const auto factor = [](int n) {
        return n == instantDrop ? tr("Instant") : QString("%1×").arg(n);
    };
    const QStringList initial{tr("Off"), tr("If tapped"), tr("If tapped or held")};

    QWidget* preset = form->addChoice("preset", tr("Preset"),
                                      {tr("Relaxed"), tr("Standard"), tr("Quick"), tr("Expert")},
                                      presetField(settings));
    static_cast<QComboBox*>(preset)->setPlaceholderText(tr("Your own"));
    form->refresh();
    explain(preset, tr("How the keys feel. Rules that count in frames keep their own handling."));
    explain(form->addSlider("das", tr("Shift delay (DAS)"), 0, 400, timeOr(tr("None")),
                            field(&Handling::das)),
            tr("How long you hold left or right before the piece starts to slide."));
    explain(form->addSlider("arr", tr("Shift repeat (ARR)"), 0, 150, timeOr(tr("Instant")),
                            field(&Handling::arr)),
            tr("The time for each cell of a slide. Instant goes straight to the wall."));
    explain(form->addSlider("softDrop", tr("Soft-drop factor"), 1, instantDrop, factor,
                            softDropField(field(&Handling::softDropFactor))),
            tr("How many times as fast the piece falls while you hold soft drop."));
    form->addHeading(tr("Fine points"));
    explain(
        form->addSlider("dasCut", tr("DAS cut"), 0, 200, timeOr(tr("Off")),
                        field(&Handling::dasCut)),
        tr("A slide rests this long after a turn or a new piece, so that it does not overshoot."));
    explain(
        form->addSlider("dropGuard", tr("Drop guard"), 0, 500, timeOr(tr("Off")),
                        field(&Handling::dropGuard)),
        tr("Hard drop is ignored this long after a piece locks by itself, so that a late press spares the next piece."));
    explain(
        form->addChoice("initialTurn", tr("Initial turn"), initial, field(&Handling::initialTurn)),
        tr("A turn asked for before a piece appears is made as it enters."));
    explain(
        form->addChoice("initialHold", tr("Initial hold"), initial, field(&Handling::initialHold)),
        tr("A hold asked for before a piece appears is made as it enters."));

    QLabel* caption = makeLabel(TextRole::Muted);
    caption->setText(tr("Click the well, or reach it with Tab, and try your keys. Tab leaves it."));
    return tabOf(form, new TrialWell(settings, audio), help, caption);
}

QWidget* SettingsTabs::look(SettingsStore& settings)
{
    auto* form = new SettingsForm(settings);
    const auto field = [form](auto member) { return form->field(&Settings::look, member); };
    form->addChoice("theme", tr("Theme"),
                    {tr("Night"), tr("Day"), tr("Console"), tr("High contrast"),
                     tr("Day or night, as the system")},
                    field(&Look::theme));
    form->addChoice("background", tr("Background"),
                    {tr("Landscape"), tr("Plain"), tr("Green screen")}, field(&Look::background));
    form->addRow("skin", tr("Skin"), new SkinPicker(settings));
    form->addSlider("boardSize", tr("Size of the well"), Look::smallestBoard, 100, percent,
                    field(&Look::boardSize));
    form->addSlider("effectStrength", tr("Strength of effects"), 0, 100, percent,
                    field(&Look::effectStrength));
    form->addSlider("ghostStrength", tr("Strength of the ghost"), Look::faintestGhost, 100, percent,
                    field(&Look::ghostStrength));
    form->addHeading(tr("Accessibility"));
    form->addCheck("patterns", tr("Mark each piece with its own pattern"), field(&Look::patterns));
    form->addCheck("reducedMotion", tr("Reduce motion"), field(&Look::reducedMotion));
    return tabOf(form, sampleView(settings, tr("Sample of the look")));
}

QWidget* SettingsTabs::well(SettingsStore& settings)
{
    auto* form = new SettingsForm(settings);
    const auto field = [form](auto member) { return form->field(&Settings::look, member); };
    const auto figure = [form](auto member) {
        return form->field(&Settings::look, &Look::figures, member);
    };
    const auto previews = [](int n) {
        return n == Abilities::maxPreviews ? tr("All") : QString::number(n);
    };
    form->addSlider("previews", tr("Previews"), 0, Abilities::maxPreviews, previews,
                    field(&Look::previews));
    form->addCheck("ghost", tr("Show where the piece will land"), field(&Look::ghost));
    form->addCheck("grid", tr("Show the grid"), field(&Look::grid));
    form->addCheck("sideways", tr("Lay the well on its side"), field(&Look::sideways));
    form->addCheck("legend", tr("Show the key legend"), field(&Look::legend));
    form->addHeading(tr("Figures in solo play"));
    form->addChecks({{"best", tr("Personal best"), figure(&ShownFigures::best)},
                     {"lines", tr("Lines"), figure(&ShownFigures::lines)},
                     {"level", tr("Level"), figure(&ShownFigures::level)},
                     {"time", tr("Time"), figure(&ShownFigures::time)},
                     {"pace", tr("Pieces/s"), figure(&ShownFigures::pace)},
                     {"keys", tr("Keys/piece"), figure(&ShownFigures::keys)},
                     {"finesse", tr("Finesse faults"), form->field(&Settings::showFinesse)}});
    form->addCheck("school", tr("Those of Retro and Master"), figure(&ShownFigures::school))
        ->setToolTip(tr("Such as drought and section times"));
    return tabOf(form, sampleView(settings, tr("Sample of the look")));
}

QWidget* SettingsTabs::games(SettingsStore& settings)
{
    auto* dig = new SettingsForm(settings);
    dig->addHeading(dataText(familyOfMode("dig")->name));
    dig->addSlider("digMessiness", tr("Messiness"), 0, 100, percent,
                   dig->field(&Settings::digMessiness));

    auto* imports = new SettingsForm(settings);
    auto* names = new QLineEdit(settings.get().onlineNames.join(", "));
    imports->addHeading(tr("Imported games"));
    imports->addRow("onlineNames", tr("Your names"), names);
    QObject::connect(names, &QLineEdit::textEdited, &settings, [&settings](const QString& text) {
        QStringList given;
        for (const QString& name : text.split(QRegularExpression("[,，]")).mid(0, 64))
            given.append(name.trimmed().left(64));
        given.removeAll(QString());
        settings.update([&](Settings& all) { all.onlineNames = given; });
    });
    return tabOf(
        withNote(dig,
                 tr("How often the hole moves from one row to the next. Only games at 100% rank.")),
        withNote(
            imports,
            tr("What you are called in TETR.IO, with commas between several. Your board comes first, and only your mistakes become drills.")));
}

QWidget* SettingsTabs::soundAndLanguage(SettingsStore& settings, Audio& audio)
{
    auto* sound = new SettingsForm(settings);
    const auto field = [sound](auto member) { return sound->field(&Settings::sound, member); };
    const Field effects = field(&SoundSettings::effectsVolume);
    const auto setAndPlay = [effects, &audio](int volume) {
        effects.set(volume);
        audio.play(Sound::Hold);
    };
    sound->addHeading(tr("Sound"));
    sound->addCheck("muted", tr("Mute everything"), field(&SoundSettings::muted));
    sound->addSlider("effectsVolume", tr("Effects"), 0, 100, percent, {effects.get, setAndPlay});
    sound->addCheck("music", tr("Play music during games"), field(&SoundSettings::music));
    sound->addSlider("musicVolume", tr("Music"), 0, 100, percent,
                     field(&SoundSettings::musicVolume));

    auto* language = new SettingsForm(settings);
    QStringList names{tr("As the system")};
    for (const QString& id : languageIds())
        names << languageName(id);
    language->addHeading(tr("Language"));
    language->addChoice("language", tr("Interface"), names, languageField(settings));
    return tabOf(
        withNote(sound,
                 tr("The music plays while this tab is open, so that you can set its volume.")),
        withNote(language, tr("The language changes at once, even in the middle of a game.")));
}

} // namespace luofang
