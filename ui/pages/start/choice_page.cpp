#include "choice_page.h"

#include "choice_row.h"
#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/store/game_choice.h"
#include "core/store/settings_store.h"
#include "core/store/user_files.h"
#include "ui/board/key_legend.h"
#include "ui/input/key_labels.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>

namespace luofang {
namespace {

std::vector<const ModeFamily*> soloFamilies()
{
    std::vector<const ModeFamily*> families;
    for (const ModeFamily& family : modeFamilies()) {
        if (family.isSolo)
            families.push_back(&family);
    }
    return families;
}

QStringList offeredRules()
{
    QStringList ids = ruleSetIds();
    if (QFileInfo::exists(customRulesPath()))
        ids.append(customRulesPath());
    return ids;
}

template <class Convert>
QStringList mapped(QStringList list, Convert convert)
{
    std::ranges::transform(list, list.begin(), convert);
    return list;
}

} // namespace

ChoicePage::ChoicePage(SettingsStore& settings, QWidget* parent)
    : Page(parent), m_settings(settings), m_sheet(makeCard(this)),
      m_modeHeading(makeLabel(TextRole::Heading)), m_rulesHeading(makeLabel(TextRole::Heading)),
      m_modes(new ChoiceRow), m_goals(new ChoiceRow), m_rules(new ChoiceRow),
      m_modeSummary(makeLabel(TextRole::Muted)), m_rulesSummary(makeLabel(TextRole::Muted)),
      m_play(new QPushButton), m_back(new QPushButton), m_legend(new LegendPanel)
{
    setObjectName("choicePage");
    m_play->setDefault(true);
    auto* column = new QVBoxLayout(m_sheet);
    addChoices(column);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(m_play, 3);
    buttons->addWidget(m_back, 1);
    column->addStretch(1);
    column->addWidget(m_legend);
    setFocusProxy(m_modes);

    connect(m_play, &QPushButton::clicked, this, &ChoicePage::playRequested);
    connect(m_back, &QPushButton::clicked, this, &Page::left);
    connect(&settings, &SettingsStore::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    whenTranslated(this, [this] { refresh(); });
}

void ChoicePage::addChoices(QVBoxLayout* column)
{
    column->addWidget(m_modeHeading);
    column->addWidget(m_modes);
    auto* goalLine = new QHBoxLayout;
    column->addLayout(goalLine);
    goalLine->addWidget(m_modeSummary, 1);
    goalLine->addWidget(m_goals, 0, Qt::AlignTop);
    column->addStretch(1);
    column->addWidget(m_rulesHeading);
    column->addWidget(m_rules);
    column->addWidget(m_rulesSummary);
    column->addStretch(1);

    for (QLabel* summary : {m_rulesSummary, m_modeSummary}) {
        summary->setAlignment(Qt::AlignTop);
        summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    connect(m_rules, &ChoiceRow::chosen, this,
            [this](int i) { choose(offeredRules().value(i), m_settings.get().mode); });
    connect(m_modes, &ChoiceRow::chosen, this,
            [this](int i) { choose(m_settings.get().rules, soloFamilies()[i]->usual); });
    connect(m_goals, &ChoiceRow::chosen, this, [this](int i) {
        choose(m_settings.get().rules,
               QString::fromStdString(soloFamilies()[m_modes->current()]->members[i].mode.id));
    });
}

void ChoicePage::choose(const QString& rules, const QString& mode)
{
    m_settings.update([rules, mode](Settings& settings) {
        settings.rules = rules;
        settings.mode = mode;
    });
}

void ChoicePage::refresh()
{
    const Settings& settings = m_settings.get();
    const GameChoice choice = GameChoice::of(settings);
    const QString modeId = QString::fromStdString(choice.mode.id);
    const auto asId = [](const QString& id) { return id == customRulesPath() ? "custom" : id; };

    const QStringList rules = offeredRules();
    const bool isCustom = !isBuiltIn(choice.rules) && rules.size() > ruleSetIds().size();
    const auto current =
        isCustom ? rules.size() - 1 : rules.indexOf(QString::fromStdString(choice.rules.id));
    m_rules->setChoices(mapped(rules, [&](const QString& id) { return Names::rules(asId(id)); }),
                        std::max(0, static_cast<int>(current)));
    m_rulesSummary->setText(choice.rules.name.empty()
                                ? Names::rulesSummary(asId(rules.value(current)))
                                : Names::rules(choice.rules));

    const ModeFamily* family = familyOfMode(modeId);
    const auto families = soloFamilies();
    QStringList names;
    for (const ModeFamily* each : families)
        names.append(dataText(each->name));
    m_modes->setChoices(names,
                        static_cast<int>(std::ranges::find(families, family) - families.begin()));
    m_modeSummary->setText(Names::modeSummary(modeId));
    QStringList goals;
    for (const ModeFamily::Member& member : family->members)
        goals.append(member.label);
    m_goals->setChoices(goals, static_cast<int>(memberOfMode(modeId) - family->members.data()));
    m_goals->setVisible(goals.size() > 1);

    using enum Action;
    m_legend->setEntries(legendOf(settings, {choice.rules, choice.mode},
                                  {Left, Right, SoftDrop, HardDrop, Clockwise, Anticlockwise,
                                   HalfTurn, Hold, Hint, Pause, Restart, Leave},
                                  2));
    m_modeHeading->setText(tr("What to play for"));
    m_rulesHeading->setText(tr("How the pieces move"));
    m_modes->setAccessibleName(tr("Mode"));
    m_goals->setAccessibleName(tr("Goal"));
    m_rules->setAccessibleName(tr("Rules"));
    m_legend->setAccessibleName(tr("Keys"));
    m_play->setText(tr("Play (%1)").arg(keyLabel("Enter")));
    m_back->setText(tr("Back"));
}

void ChoicePage::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Up: focusPreviousChild(); break;
    case Qt::Key_Down: focusNextChild(); break;
    default: takeEnterOrEscape(*event, m_play);
    }
}

/// The page is laid out in units of its text size, which grows with the window.
void ChoicePage::resizeEvent(QResizeEvent* /*event*/)
{
    constexpr QSizeF extent(46, 34);
    const int em = std::clamp(
        qRound(std::min({width() / 47.0, height() / 35.0, 9 + height() / 85.0})), 10, 44);
    // Only the size is set, so the family still follows the language.
    QFont font;
    font.setPixelSize(em);
    m_sheet->setFont(font);
    font.setPixelSize(em * 4 / 3);
    font.setWeight(QFont::Bold);
    m_modeHeading->setFont(font);
    m_rulesHeading->setFont(font);
    m_play->setFixedHeight(em * 5 / 2);
    m_back->setFixedHeight(em * 5 / 2);
    m_goals->setFixedHeight(em * 2);
    m_rulesSummary->setFixedHeight(em * 3);
    m_modeSummary->setFixedHeight(em * 3);
    m_legend->setFixedHeight(em * 7);
    m_legend->setShape(em * 0.85, 3);
    m_sheet->layout()->setContentsMargins(2 * em, 3 * em / 2, 2 * em, em);
    m_sheet->layout()->setSpacing(em / 2);

    QRect area({}, (extent * em).toSize().boundedTo(size()));
    area.moveCenter(rect().center());
    m_sheet->setGeometry(area);
}

void ChoicePage::showEvent(QShowEvent* /*event*/)
{
    refresh();
    m_modes->setFocus();
}

} // namespace luofang
