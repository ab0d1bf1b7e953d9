#include "start_page.h"

#include "core/base/language.h"
#include "core/store/game_choice.h"
#include "core/store/history.h"
#include "core/store/settings_store.h"
#include "menu_entry.h"
#include "title_picture.h"
#include "ui/kit/backdrop.h"
#include "ui/kit/widgets.h"
#include "ui/text/names.h"

#include <QKeyEvent>
#include <QPainter>

namespace luofang {

StartPage::StartPage(SettingsStore& settings, History& history, Audio& /*audio*/, QWidget* parent)
    : Page(parent), m_settings(settings)
{
    setObjectName("startPage");
    new SceneryClaim(*this, Scenery::title());
    int index = 0;
    const auto lead = [&](QPushButton* button) {
        connect(button, &QPushButton::clicked, this, [this, to = Destination(index++)] { go(to); });
    };
    for (const char* name : {"play", "choice", "learn", "daily", "versus", "records"})
        lead(m_entries.emplace_back(new MenuEntry(name, this)));
    for (const char* name : {"practice", "network", "settings", "language"}) {
        lead(m_links.emplace_back(new QPushButton(this)));
        m_links.back()->setObjectName(name);
        m_links.back()->setFlat(true);
    }
    setFocusProxy(m_entries.front());

    // The first picture does not wait for the files.
    m_soon.setSingleShot(true);
    m_soon.setInterval(Millis{40});
    connect(&m_soon, &QTimer::timeout, this, &StartPage::readStanding);
    const auto follow = [this] {
        if (isVisible()) {
            refresh();
            m_soon.start();
        }
    };
    connect(&settings, &SettingsStore::changed, this, follow);
    connect(&history, &History::changed, this, follow);
    whenTranslated(this, [this] { refresh(); });
}

void StartPage::setWaitingGame(const QString& title)
{
    m_waitingGame = title;
    refresh();
}

void StartPage::setWaitingMatch(std::optional<Series> score)
{
    m_waitingMatch = std::move(score);
    refresh();
}

void StartPage::readStanding()
{
    m_reader.supersede([this, chosen = GameChoice::of(m_settings.get()).setup(m_settings.get())] {
        m_reader.reply([this, read = PlayerStanding::read(chosen)] {
            m_standing = read;
            refresh();
            emit standingChanged();
        });
    });
}

void StartPage::go(Destination destination)
{
    if (destination == Destination::Play && !m_waitingGame.isEmpty())
        destination = Destination::Continue;
    if (destination == Destination::Learn && m_standing && m_standing->isNewcomer())
        destination = Destination::Tutorial;
    emit destinationChosen(destination);
}

QString StartPage::playLine() const
{
    if (!m_waitingGame.isEmpty())
        return m_waitingGame;
    const GameChoice choice = GameChoice::of(m_settings.get());
    const QString game = Names::game({choice.rules, choice.mode});
    const GameRecord* best = m_standing && m_standing->best ? &*m_standing->best : nullptr;
    if (best == nullptr || best->category.mode != QString::fromStdString(choice.mode.id))
        return game;
    return tr("%1 · best %2").arg(game, Names::result(*best));
}

QString StartPage::learnLine() const
{
    if (!m_standing)
        return {};
    if (m_standing->isNewcomer()) {
        return m_standing->lessonsDone == 0 ? tr("First time? It takes two minutes")
                                            : tr("%1 of %2 lessons done")
                                                  .arg(m_standing->lessonsDone)
                                                  .arg(m_standing->lessons);
    }
    return m_standing->drillsDue > 0 ? tr("%n drill(s) due", nullptr, m_standing->drillsDue)
                                     : tr("Lessons, puzzles and drills");
}

QString StartPage::dailyLine() const
{
    const QDate today = QDate::currentDate();
    const int streak = m_standing ? m_standing->streak(today) : 0;
    if (streak == 0)
        return tr("Three minutes, the same for all");
    const QString run = tr("%n day(s) in a row", nullptr, streak);
    return m_standing->dailies.contains(today) ? run : tr("%1 · today’s is waiting").arg(run);
}

QString StartPage::versusLine() const
{
    if (m_waitingMatch && m_waitingMatch->wins.size() == 2)
        return tr("Your match stands at %1").arg(Names::score(m_waitingMatch->wins));
    if (m_waitingMatch)
        return tr("Your match is waiting");
    const VersusSettings& versus = m_settings.get().versus;
    return versus.opponent == OpponentKind::Computer
               ? tr("The %1 is waiting").arg(Names::opponent(versus.level))
               : tr("A friend or the computer");
}

void StartPage::refresh()
{
    const bool waits = !m_waitingGame.isEmpty();
    const int games = m_standing ? m_standing->games : 0;
    const std::array<std::pair<QString, QString>, 6> texts{{
        {waits ? tr("Continue") : tr("Play"), playLine()},
        {waits ? tr("New game") : tr("Modes"), tr("Choose a goal and the rules")},
        {tr("Learn"), learnLine()},
        {tr("Daily"), dailyLine()},
        {tr("Versus"), versusLine()},
        {tr("Records"),
         games > 0 ? tr("%n game(s) played", nullptr, games) : tr("Each game paints a scroll")},
    }};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        m_entries[i]->setText(texts[i].first);
        m_entries[i]->setLine(texts[i].second);
    }
    m_links[0]->setText(tr("Practice board"));
    m_links[1]->setText(tr("Network"));
    m_links[2]->setText(tr("Settings"));
    // In the other language, for those who cannot read this one.
    m_links[3]->setText(currentLanguage() == "en" ? QStringLiteral("中文")
                                                  : QStringLiteral("English"));
    arrange();
}

void StartPage::arrange()
{
    const int pitch = qRound(std::min(height() / 11.4, width() / 14.5));
    const int left = qRound(0.075 * width());
    int top = qRound(0.085 * height());
    int indent = 0;
    for (MenuEntry* entry : m_entries) {
        entry->setGeometry(left, top, qRound(0.64 * width()) - left, pitch);
        indent = std::max(indent, entry->wordWidth() + pitch * 3 / 5);
        top += pitch;
    }
    for (MenuEntry* entry : m_entries)
        entry->setIndent(indent);

    QFont font;
    font.setPixelSize(std::max(13, qRound(0.28 * pitch)));
    const int pad = font.pixelSize() * 2 / 3;
    int x = left - pad;
    for (QPushButton* link : m_links) {
        link->setFont(font);
        link->setGeometry(x, top + pitch / 5,
                          link->fontMetrics().horizontalAdvance(link->text()) + 2 * pad,
                          2 * font.pixelSize());
        x += link->width() + pad / 2;
    }
    update();
}

void StartPage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (event->rect().right() > 0.64 * width())
        paintTitle(painter, rect());
}

void StartPage::keyPressEvent(QKeyEvent* event)
{
    if (!pressButtonOnEnter(*this, *event, m_entries.front()))
        event->ignore();
}

void StartPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void StartPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
    m_soon.start();
}

} // namespace luofang
