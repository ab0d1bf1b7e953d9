#include "profile_page.h"

#include "profile_view.h"
#include "ui/kit/column_scroller.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>

namespace luofang {
namespace {

using ComboItems = QList<std::pair<QString, QVariant>>;

QComboBox* makeProfileCombo(const char* name)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->setMinimumWidth(100);
    combo->setMaxVisibleItems(16);
    return combo;
}

/// A list that has not changed is left alone, since it may be open.
void offerIn(QComboBox& combo, const ComboItems& items, qsizetype chosen)
{
    ComboItems present;
    for (int i = 0; i < combo.count(); ++i)
        present.append({combo.itemText(i), combo.itemData(i)});
    if (present != items) {
        combo.clear();
        for (const auto& [text, value] : items)
            combo.addItem(text, value);
    }
    if (combo.currentIndex() != chosen)
        combo.setCurrentIndex(static_cast<int>(chosen));
}

} // namespace

ProfilePage::ProfilePage(ReviewQueue& queue, QWidget* parent)
    : Page(parent), m_queue(queue), m_column(new QWidget), m_title(makeLabel(TextRole::Title)),
      m_names(makeProfileCombo("names")), m_modes(makeProfileCombo("modes")),
      m_back(new QPushButton), m_status(makeLabel(TextRole::Muted)), m_view(new ProfileView),
      m_scroller(new ColumnScroller(m_view)), m_play(new QPushButton)
{
    layOut();
    connect(&queue, &ReviewQueue::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(m_back, &QPushButton::clicked, this, &Page::left);
    connect(m_view, &ProfileView::drillClicked, this, &ProfilePage::drill);
    connect(m_names, &QComboBox::activated, this, [this] {
        const QVariant name = m_names->currentData();
        m_queue.setName(name.isValid() ? std::optional{name.toString()} : std::nullopt);
    });
    connect(m_modes, &QComboBox::activated, this, [this] {
        m_mode = m_modes->currentData().toString();
        refresh();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (!m_view->isAncestorOf(now))
            return;
        m_lastFocus = now;
        // A habit's button is of no use without the card above it.
        if (qobject_cast<QPushButton*>(now) != nullptr)
            m_scroller->ensureWidgetVisible(now->parentWidget(), 0, 0);
        m_scroller->ensureWidgetVisible(now, 0, 0);
    });
    whenTranslated(this, [this] {
        m_title->setText(tr("Profile"));
        setAccessibleName(m_title->text());
        m_back->setText(tr("Back"));
        m_names->setAccessibleName(tr("Whose games"));
        m_modes->setAccessibleName(tr("Which mode"));
        refresh();
    });
}

ProfilePage::~ProfilePage()
{
    // The focus moves on after this part of the page is gone.
    disconnect(qApp, nullptr, this, nullptr);
}

void ProfilePage::layOut()
{
    m_status->setObjectName("status");
    m_welcome = makeWelcome();
    auto* column = new QVBoxLayout(m_column);
    column->setContentsMargins({});
    column->setSpacing(8);
    auto* header = new QHBoxLayout;
    column->addLayout(header);
    header->addWidget(m_title, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{m_names, m_modes, m_back})
        header->addWidget(control);
    column->addWidget(m_status);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_welcome);
    column->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_names, m_modes, m_scroller, m_welcome})
        widget->hide();
    (new QHBoxLayout(this))->addWidget(m_column);
    takeAnySize(*this);
}

QWidget* ProfilePage::makeWelcome()
{
    QLabel* heading = makeLabel(TextRole::Heading);
    QLabel* text = makeLabel(TextRole::Muted);
    auto* import = new QPushButton;
    m_play->setObjectName("play");
    m_play->setDefault(true);
    import->setObjectName("import");
    connect(m_play, &QPushButton::clicked, this, &ProfilePage::playRequested);
    connect(import, &QPushButton::clicked, this, &ProfilePage::importRequested);

    QFrame* card = makeCard();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(24, 40, 24, 40);
    column->setSpacing(14);
    for (QLabel* label : {heading, text}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addStretch();
    buttons->addWidget(m_play);
    buttons->addWidget(import);
    buttons->addStretch();
    whenTranslated(card, [=, this] {
        heading->setText(tr("Your profile begins with your first game"));
        text->setText(tr(
            "The coach reviews your games while you are not playing.\nYour progress, your openers and the habits that cost most appear here.\nReplays from TETR.IO and Jstris count too."));
        m_play->setText(tr("Play"));
        import->setText(tr("Open replays…"));
    });
    return card;
}

void ProfilePage::offerNames(const Roster& roster)
{
    ComboItems items;
    qsizetype chosen = 0;
    if (roster.hasOwnGames)
        items.append({tr("Your games"), {}});
    for (const Roster::Name& name : roster.names) {
        if (roster.name && roster.name->compare(name.name, Qt::CaseInsensitive) == 0)
            chosen = items.size();
        const QString shown = name.name.isEmpty() ? tr("Without a name") : name.name.simplified();
        items.append({fontMetrics().elidedText(shown, Qt::ElideRight, 12 * fontMetrics().height()),
                      name.name});
    }
    offerIn(*m_names, items, chosen);
    // One name that is the player's own is no choice.
    m_names->setVisible(roster.names.size() > 1 || roster.name);
}

void ProfilePage::offerModes(const Roster& roster)
{
    QStringList modes;
    for (const Roster::Entry& game : roster.games) {
        if (!modes.contains(game.mode))
            modes.append(game.mode);
    }
    modes.sort();
    if (!modes.contains(m_mode))
        m_mode.clear();
    ComboItems items{{tr("All modes"), QString()}};
    for (const QString& mode : modes)
        items.append({Names::mode(mode), mode});
    offerIn(*m_modes, items, modes.indexOf(m_mode) + 1);
    m_modes->setVisible(modes.size() > 1);
}

QString ProfilePage::statusOf(const Profile& profile) const
{
    QStringList parts;
    if (profile.games > 0 || profile.waiting == 0)
        parts.append(tr("%n game(s) reviewed", nullptr, profile.games));
    if (profile.waiting > 0)
        parts.append(tr("%n game(s) waiting for review", nullptr, profile.waiting));
    if (profile.games > Profile::recentGames)
        parts.append(tr("Figures and habits cover the latest %1").arg(Profile::recentGames));
    QStringList lines{parts.join(" · "), m_queue.trouble()};
    if (const QString& trouble = m_queue.reviews().trouble(); !trouble.isEmpty())
        lines.append(tr("The reviews could not be stored. %1").arg(trouble));
    lines.removeAll(QString());
    return lines.join('\n');
}

void ProfilePage::refresh()
{
    const Roster* roster = m_queue.roster();
    if (roster == nullptr) {
        m_status->setText(m_queue.trouble().isEmpty() ? tr("Reading…") : m_queue.trouble());
        m_status->show();
        m_scroller->hide();
        m_welcome->hide();
        return;
    }
    // The last game of the chosen name has been deleted.
    if (roster->games.empty() && roster->name) {
        m_queue.setName(std::nullopt);
        return;
    }
    offerNames(*roster);
    offerModes(*roster);
    Profile profile = Profile::of(*roster, m_mode);
    m_status->setText(statusOf(profile));
    m_view->showProfile(std::move(profile));

    const bool isEmpty = roster->games.empty();
    const bool wasEmpty = !m_welcome->isHidden();
    m_status->setHidden(isEmpty);
    m_scroller->setHidden(isEmpty);
    m_welcome->setVisible(isEmpty);
    if (!isVisible() || (std::exchange(m_isFocusPlaced, true) && isEmpty == wasEmpty))
        return;
    if (m_lastFocus != nullptr && m_lastFocus->isVisible())
        m_lastFocus->setFocus();
    else
        (isEmpty ? m_play : m_view->chosenTile())->setFocus();
}

void ProfilePage::drill(Flaw flaw)
{
    m_queue.stockDrills(flaw, m_mode, [page = QPointer(this), flaw](const Result<int>& due) {
        if (!page || !page->isVisible())
            return;
        if (!due) {
            showMessage(page, due.error().message);
        } else if (*due > 0) {
            emit page->drillsRequested(flaw);
        } else {
            showMessage(
                page,
                [] {
                    return tr(
                        "No drill of this habit is due. Those that you passed come back after a day or a week.");
                },
                QMessageBox::Information);
        }
    });
}

void ProfilePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && isVisible())
        refresh();
    Page::changeEvent(event);
}

void ProfilePage::keyPressEvent(QKeyEvent* event)
{
    takeEnterOrEscape(*event);
}

void ProfilePage::resizeEvent(QResizeEvent* /*event*/)
{
    const double scale = growTextWith(*this);
    const bool isNarrow = width() < 780;
    const bool isLow = height() < 540;
    m_column->setMaximumWidth(qRound(1100 * scale));
    layout()->setContentsMargins(isNarrow || isLow ? QMargins(8, 6, 8, 6)
                                                   : QMargins(24, 12, 24, 14));
    m_view->arrange(isNarrow, scale);
}

void ProfilePage::showEvent(QShowEvent* event)
{
    m_isFocusPlaced = m_isFocusPlaced && event->spontaneous();
    refresh();
}

} // namespace luofang
