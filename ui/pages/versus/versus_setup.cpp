#include "versus_setup.h"

#include "core/engine/player.h"
#include "core/formats/tbp/tbp_host.h"
#include "core/formats/tbp/tbp_program.h"
#include "core/store/settings_store.h"
#include "duel_key_table.h"
#include "form_arrows.h"
#include "line_up.h"
#include "rules_box.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/seal.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"
#include "versus_names.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSlider>
#include <QSpinBox>
#include <QStackedWidget>

namespace luofang {
namespace {

QVBoxLayout* paneLayout(QWidget* pane)
{
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    return layout;
}

} // namespace

VersusSetup::VersusSetup(SettingsStore& settings, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_column(new QWidget)
{
    QVBoxLayout* layout = paneLayout(m_column);
    layout->setSpacing(12);

    QLabel* title = makeLabel(TextRole::Title);
    QLabel* summary = m_summary = makeLabel(TextRole::Muted);
    auto* network = new QPushButton;
    network->setObjectName("network");
    connect(network, &QPushButton::clicked, this, &VersusSetup::networkChosen);
    auto* top = new QHBoxLayout;
    top->addWidget(title, 1);
    top->addWidget(network);
    layout->addLayout(top);
    layout->addWidget(summary);
    layout->addLayout(makeOpponentRow());

    QFrame* card = makeCard();
    layout->addWidget(card);
    m_panes = new QStackedWidget;
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(20, 16, 20, 16);
    inCard->addWidget(m_panes);
    m_panes->addWidget(makeComputerPane());
    m_panes->addWidget(makeFriendPane());
    m_panes->addWidget(makeProgramPane());
    layout->addLayout(makeFooter());

    centreColumn(*this, m_column);

    whenTranslated(this, [title, summary, network] {
        network->setText(tr("Play over the network"));
        title->setText(Names::mode("versus"));
        summary->setText(tr("Everyone gets the same pieces. Your clears cancel the garbage that is "
                            "coming, and send the rest across. The last one standing wins."));
    });
    showChoice(settings.get().versus);
    setFocusProxy(m_start);
    steerByArrows(*this);
}

QLayout* VersusSetup::makeOpponentRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(24);
    m_opponents = new QButtonGroup(this);
    for (const auto kind : {OpponentKind::Computer, OpponentKind::Human, OpponentKind::Program}) {
        auto* button = new QRadioButton;
        button->setFocusPolicy(Qt::ClickFocus);
        m_opponents->addButton(button, static_cast<int>(kind));
        row->addWidget(button);
    }
    row->addStretch();
    connect(m_opponents, &QButtonGroup::idToggled, this, [this](int id, bool checked) {
        // Tab stops at the chosen one alone, which Qt arranges only once one has had the focus.
        m_opponents->button(id)->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
        if (checked)
            m_panes->setCurrentIndex(id);
    });
    whenTranslated(this, [this] {
        const QStringList names{tr("The computer"), tr("A friend"), tr("A bot program")};
        for (int id = 0; id < names.size(); ++id)
            m_opponents->button(id)->setText(names[id]);
    });
    return row;
}

QWidget* VersusSetup::makeComputerPane()
{
    auto* pane = new QWidget;
    m_level = new QSlider(Qt::Horizontal);
    m_level->setObjectName("level");
    m_level->setRange(lowestBotLevel, highestBotLevel);
    m_level->setPageStep(1);
    QLabel* number = makeLabel(TextRole::Muted);
    m_levelName = makeLabel(TextRole::Title);
    m_levelSummary = makeLabel();
    QLabel* lowest = makeLabel(TextRole::Muted);
    QLabel* highest = makeLabel(TextRole::Muted);
    highest->setAlignment(Qt::AlignRight);
    auto* ends = new QHBoxLayout;
    ends->addWidget(lowest);
    ends->addWidget(highest);

    QVBoxLayout* layout = paneLayout(pane);
    auto* seal = new SealLabel({}, 1);
    auto* who = new QHBoxLayout;
    who->addStretch();
    who->addWidget(seal);
    who->addWidget(m_levelName);
    who->addStretch();
    number->setAlignment(Qt::AlignHCenter);
    m_levelSummary->setAlignment(Qt::AlignHCenter);
    layout->addStretch();
    layout->addLayout(who);
    layout->addWidget(number);
    layout->addWidget(m_levelSummary);
    layout->addSpacing(16);
    layout->addWidget(m_level);
    layout->addLayout(ends);
    layout->addStretch();
    layout->addLayout(makeComputerOptions());

    const auto describe = [=, this] {
        const int level = m_level->value();
        number->setText(tr("Level %1 of %2").arg(level).arg(highestBotLevel) + " · " +
                        VersusNames::level(level));
        m_levelName->setText(Names::opponent(level));
        seal->setSeal({LineUp::sealOf({Role::Kind::Engine, level}), {}, {}, -3},
                      m_levelName->fontMetrics().height() * 3 / 2);
        m_levelSummary->setText(VersusNames::levelSummary(level, m_pace->value()));
        m_level->setAccessibleName(tr("The computer's level"));
        m_level->setAccessibleDescription(m_levelName->text());
        lowest->setText(VersusNames::level(lowestBotLevel));
        highest->setText(VersusNames::level(highestBotLevel));
    };
    connect(m_level, &QSlider::valueChanged, this, describe);
    connect(m_pace, &QSpinBox::valueChanged, this, describe);
    whenTranslated(pane, describe);
    return pane;
}

QLayout* VersusSetup::makeComputerOptions()
{
    m_computers = new QSpinBox;
    m_computers->setObjectName("computers");
    m_computers->setRange(1, mostSeats - 1);
    m_pace = new QSpinBox;
    m_pace->setObjectName("pace");
    m_pace->setRange(0, fastestBotPace);
    m_pace->setSingleStep(10);
    m_watches = new QCheckBox;
    m_watches->setObjectName("watches");
    QLabel* computers = makeCaption(m_computers);
    QLabel* pace = makeCaption(m_pace);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(computers);
    row->addWidget(m_computers);
    row->addStretch();
    row->addWidget(pace);
    row->addWidget(m_pace);
    row->addStretch();
    row->addWidget(m_watches);
    whenTranslated(m_pace, [=, this] {
        computers->setText(tr("Opponents"));
        pace->setText(tr("Pace"));
        m_pace->setSpecialValueText(tr("By level"));
        m_pace->setSuffix(tr(" a minute"));
        m_watches->setText(tr("Only watch"));
    });
    return row;
}

QWidget* VersusSetup::makeFriendPane()
{
    auto* pane = new QWidget;
    QLabel* note = makeLabel(TextRole::Muted);
    QVBoxLayout* layout = paneLayout(pane);
    layout->addWidget(new DuelKeyTable(m_settings));
    layout->addWidget(note);
    whenTranslated(pane, [note] {
        note->setText(
            tr("Share the keyboard, or take a gamepad each. Change the keys in Settings."));
    });
    return pane;
}

QWidget* VersusSetup::makeProgramPane()
{
    constexpr int longestCommand = 4000;
    constexpr int longestThought = 5000;
    auto* pane = new QWidget;
    QLabel* note = makeLabel(TextRole::Muted);
    m_program = new QLineEdit;
    m_program->setObjectName("program");
    m_program->setMaxLength(longestCommand);
    QLabel* programCaption = makeCaption(m_program);
    auto* browseButton = new QPushButton;
    m_programFault = makeLabel();
    m_programFault->setObjectName("programFault");
    m_programTime = new QSpinBox;
    m_programTime->setRange(1, longestThought);
    m_programTime->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    QLabel* timeCaption = makeCaption(m_programTime);

    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    grid->addWidget(programCaption, 0, 0);
    grid->addWidget(m_program, 0, 1);
    grid->addWidget(browseButton, 0, 2);
    grid->addWidget(timeCaption, 1, 0);
    grid->addWidget(m_programTime, 1, 1, Qt::AlignLeft);
    grid->setColumnStretch(1, 1);
    QVBoxLayout* layout = paneLayout(pane);
    layout->setSpacing(16);
    layout->addWidget(note);
    layout->addLayout(grid);
    layout->addWidget(m_programFault);
    layout->addStretch();

    connect(browseButton, &QPushButton::clicked, this, &VersusSetup::browse);
    connect(m_program, &QLineEdit::textChanged, m_programFault, &QLabel::clear);
    whenTranslated(pane, [=, this] {
        note->setText(tr("Any program that speaks the Tetris Bot Protocol can be your opponent. It "
                         "runs on this computer with your rights, so pick one that you trust."));
        programCaption->setText(tr("Program"));
        m_program->setPlaceholderText(tr("Its path, and any arguments"));
        browseButton->setText(tr("Browse…"));
        timeCaption->setText(tr("Time for each piece"));
        m_programTime->setSuffix(tr(" ms"));
        m_programFault->clear();
    });
    return pane;
}

QLayout* VersusSetup::makeFooter()
{
    constexpr int longestMatch = 99;
    m_rules = new RulesBox;
    m_rules->setMaximumWidth(180);
    m_firstTo = new QSpinBox;
    m_firstTo->setObjectName("firstTo");
    m_firstTo->setRange(1, longestMatch);
    QLabel* caption = makeCaption(m_firstTo);
    auto* back = new QPushButton;
    m_start = new QPushButton;
    m_start->setObjectName("start");
    m_start->setDefault(true);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_rules);
    row->addWidget(caption);
    row->addWidget(m_firstTo);
    row->addStretch();
    row->addWidget(back);
    row->addWidget(m_start);

    connect(back, &QPushButton::clicked, this, &VersusSetup::cancelled);
    connect(m_start, &QPushButton::clicked, this, &VersusSetup::confirm);
    whenTranslated(this, [=, this] {
        caption->setText(tr("Rounds to win"));
        back->setText(tr("Back"));
        m_start->setText(tr("Start match"));
    });
    return row;
}

void VersusSetup::showChoice(const VersusSettings& choice)
{
    m_opponents->button(static_cast<int>(choice.opponent))->setChecked(true);
    m_level->setValue(choice.level);
    m_program->setText(choice.program);
    m_programTime->setValue(choice.programMs);
    m_firstTo->setValue(choice.firstTo);
    m_computers->setValue(choice.computers);
    m_pace->setValue(choice.pace);
    m_watches->setChecked(choice.watches);
    m_rules->setChoice(choice.rules);
}

void VersusSetup::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit cancelled();
    else if (!pressButtonOnEnter(*this, *event, m_start))
        QWidget::keyPressEvent(event);
}

void VersusSetup::resizeEvent(QResizeEvent* /*event*/)
{
    m_column->setMaximumWidth(qRound(640 * growTextWith(*this)));
    const bool isSmall = width() < 600 || height() < 480;
    layout()->setContentsMargins(isSmall ? QMargins(6, 6, 6, 6) : QMargins(24, 16, 24, 16));
    m_summary->setHidden(height() < 480);
}

void VersusSetup::browse()
{
    const QFileInfo current(tbp::Program::split(m_program->text()).value(0));
    const auto take = [this](const QString& path) {
        // Quoted, so that arguments can follow.
        const bool needsQuotes = path.contains(' ') || path.contains('\'');
        m_program->setText(needsQuotes && !path.contains('"') ? '"' + path + '"' : path);
        m_program->setFocus();
        return Done{};
    };
    askToOpen(this, [] { return tr("Choose a bot program"); }, {}, take, current.path());
}

void VersusSetup::confirm()
{
    for (QSpinBox* number : findChildren<QSpinBox*>())
        number->interpretText();
    const VersusSettings choice{
        .opponent = static_cast<OpponentKind>(m_opponents->checkedId()),
        .level = m_level->value(),
        .program = m_program->text().trimmed(),
        .programMs = m_programTime->value(),
        .firstTo = m_firstTo->value(),
        .computers = m_computers->value(),
        .watches = m_watches->isChecked(),
        .pace = m_pace->value() > 0 ? std::max(m_pace->value(), slowestBotPace) : 0,
        .rules = m_rules->choice()};
    if (choice.opponent == OpponentKind::Program) {
        const Status found = tbp::Program::check(choice.program);
        if (const Status status = found ? tbp::checkRules(LineUp::rulesOf(choice)) : found;
            !status) {
            m_programFault->setText(status.error().message);
            m_program->setFocus();
            return;
        }
    }
    m_settings.update([&](Settings& settings) { settings.versus = choice; });
    emit confirmed();
}

} // namespace luofang
