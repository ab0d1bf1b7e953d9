#include "start_page.h"

#include "choice_row.h"
#include "core/base/language.h"
#include "core/formats/presets.h"
#include "core/store/game_choice.h"
#include "core/store/settings_store.h"
#include "core/store/user_files.h"
#include "ui/board/key_legend.h"
#include "ui/board/title_mark.h"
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

StartPage::StartPage(SettingsStore& settings, QWidget* parent)
    : Page(parent), m_settings(settings), m_column(new QWidget(this)), m_rules(new ChoiceRow),
      m_modes(new ChoiceRow), m_goals(new ChoiceRow), m_rulesSummary(makeLabel(TextRole::Muted)),
      m_modeSummary(makeLabel(TextRole::Muted)), m_continue(new QPushButton),
      m_play(new QPushButton), m_legend(new LegendPanel)
{
    setObjectName("startPage");
    auto* column = new QVBoxLayout(m_column);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TitleMark);
    column->addStretch(8);
    addChoices(column);
    addButtons(column);
    column->addStretch(7);
    column->addWidget(m_legend);
    setFocusProxy(m_rules);

    connect(&settings, &SettingsStore::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    whenTranslated(this, [this] { refresh(); });
}

void StartPage::addChoices(QVBoxLayout* column)
{
    column->addWidget(m_rules);
    column->addStretch(1);
    column->addWidget(m_rulesSummary);
    column->addStretch(4);
    column->addWidget(m_modes);
    column->addStretch(1);
    auto* goalLine = new QHBoxLayout;
    goalLine->addWidget(m_modeSummary, 1, Qt::AlignTop);
    goalLine->addWidget(m_goals);
    column->addLayout(goalLine);
    column->addStretch(3);

    for (QLabel* summary : {m_rulesSummary, m_modeSummary}) {
        summary->setWordWrap(false);
        summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        summary->setIndent(6);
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

void StartPage::addButtons(QVBoxLayout* column)
{
    auto* main = new QHBoxLayout;
    main->setSpacing(8);
    main->addWidget(m_continue, 2);
    main->addWidget(m_play, 1);
    column->addLayout(main);
    column->addSpacing(8);
    connect(m_continue, &QPushButton::clicked, this, &StartPage::continueRequested);
    connect(m_play, &QPushButton::clicked, this, &StartPage::playRequested);

    auto* others = new QHBoxLayout;
    others->setSpacing(8);
    for (std::size_t i = 0; i < m_destinations.size(); ++i) {
        m_destinations[i] = new QPushButton;
        m_destinations[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        others->addWidget(m_destinations[i], 1);
        connect(m_destinations[i], &QPushButton::clicked, this,
                [this, i] { emit destinationChosen(Destination(i)); });
    }
    column->addLayout(others);
}

void StartPage::setWaitingGame(const QString& title)
{
    m_waitingGame = title;
    refreshButtons();
}

void StartPage::choose(const QString& rules, const QString& mode)
{
    m_choseAnew = true;
    m_settings.update([rules, mode](Settings& settings) {
        settings.rules = rules;
        settings.mode = mode;
    });
}

void StartPage::refresh()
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
    m_rules->setAccessibleName(tr("Rules"));
    m_modes->setAccessibleName(tr("Mode"));
    m_goals->setAccessibleName(tr("Goal"));
    m_legend->setAccessibleName(tr("Keys"));
    refreshButtons();
}

QPushButton* StartPage::mainButton() const
{
    return m_waitingGame.isEmpty() || m_choseAnew ? m_play : m_continue;
}

void StartPage::refreshButtons()
{
    m_continue->setVisible(!m_waitingGame.isEmpty());
    m_continue->setText(tr("Continue %1").arg(QString(m_waitingGame).replace('&', "&&")));
    m_play->setText(m_waitingGame.isEmpty() ? tr("Play") : tr("New game"));
    mainButton()->setText(tr("%1 (%2)").arg(mainButton()->text(), keyLabel("Enter")));
    for (QPushButton* button : {m_continue, m_play})
        button->setDefault(button == mainButton());

    const QStringList names{tr("Learn"), tr("Versus"), tr("Practice"), tr("Records"),
                            tr("Settings")};
    for (std::size_t i = 0; i < m_destinations.size(); ++i)
        m_destinations[i]->setText(names[static_cast<qsizetype>(i)]);
}

/// The page is laid out in units of its text size, which grows with the window.
void StartPage::rescale()
{
    constexpr QSizeF extent(42, 35);
    const int em = std::clamp(
        qRound(std::min({width() / 44.0, height() / 39.0, 8 + height() / 92.0})), 10, 40);
    // Only the size is set, so the family still follows the language.
    QFont font;
    font.setPixelSize(em);
    m_column->setFont(font);
    for (QPushButton* button : {m_continue, m_play})
        button->setFixedHeight(em * 3);
    for (QPushButton* button : m_destinations)
        button->setFixedHeight(em * 5 / 2);
    m_goals->setFixedHeight(em * 2);
    m_rulesSummary->setFixedHeight(em * 2);
    m_modeSummary->setFixedHeight(em * 2);
    m_legend->setFixedHeight(em * 15 / 2);
    m_legend->setShape(em * 0.93, 3);

    QRect area({}, (extent * em).toSize().boundedTo(size()));
    area.moveCenter(rect().center());
    m_column->setGeometry(area);
}

void StartPage::keyPressEvent(QKeyEvent* event)
{
    if (pressButtonOnEnter(*this, *event, mainButton()))
        return;
    switch (event->key()) {
    case Qt::Key_Up: focusPreviousChild(); break;
    case Qt::Key_Down: focusNextChild(); break;
    default: event->ignore();
    }
}

void StartPage::resizeEvent(QResizeEvent* /*event*/)
{
    rescale();
}

void StartPage::showEvent(QShowEvent* event)
{
    if (!event->spontaneous())
        m_choseAnew = false;
    refresh();
}

} // namespace luofang
