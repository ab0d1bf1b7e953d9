#include "drill_deck.h"

#include "drill_file.h"
#include "files.h"
#include "user_files.h"

#include <QFileInfo>

namespace luofang {

DrillDeck::DrillDeck(QString path) : m_path(std::move(path)) {}

QString DrillDeck::idOf(const Drill& drill)
{
    const QString position = QString::number(drill.game().checksum(), 16);
    return position + '-' + QString::number(indexOf(drill.setup.mode.aim));
}

Status DrillDeck::load()
{
    if (QFileInfo::exists(m_path))
        return change([](Cards&) {});
    m_cards.clear();
    return Done{};
}

Result<int> DrillDeck::add(const std::vector<Drill>& drills, const QDateTime& now)
{
    int added = 0;
    const Status status = change([&](Cards& cards) {
        for (const Drill& drill : drills) {
            const QString id = idOf(drill);
            if (std::ranges::find(cards, id, &DrillCard::id) != cards.end())
                continue;
            if (std::ssize(cards) >= capacity) {
                const auto learnt = std::ranges::find_if(cards, &DrillCard::isLearnt);
                cards.erase(learnt != cards.end() ? learnt : cards.begin());
            }
            cards.push_back({id, drill, now});
            ++added;
        }
    });
    if (!status)
        return status.error();
    return added;
}

Status DrillDeck::record(const QString& id, bool passed, const QDateTime& now)
{
    return change([&](Cards& cards) {
        const auto card = std::ranges::find(cards, id, &DrillCard::id);
        if (card == cards.end())
            return;
        if (!passed) {
            card->passes = 0;
            card->failures = std::min(card->failures + 1, DrillCard::mostFailures);
            card->due = now;
        } else if (card->isDue(now)) {
            // A little under a day and a week, for a player who sits down at about the same hour.
            constexpr qint64 hour = 3600;
            card->due = now.addSecs(++card->passes == 1 ? 20 * hour : (7 * 24 - 4) * hour);
        }
    });
}

Status DrillDeck::remove(const QString& id)
{
    return change([&](Cards& cards) {
        std::erase_if(cards, [&](const DrillCard& card) { return card.id == id; });
    });
}

std::vector<DrillCard> DrillDeck::due(const QDateTime& now) const
{
    Cards cards;
    std::ranges::copy_if(m_cards, std::back_inserter(cards),
                         [&](const DrillCard& card) { return card.isDue(now); });
    std::ranges::stable_sort(cards, std::less{}, &DrillCard::due);
    return cards;
}

QString DrillDeck::takeNotice()
{
    return std::exchange(m_notice, {});
}

Result<DrillDeck::Cards> DrillDeck::read()
{
    if (!QFileInfo::exists(m_path))
        return Cards{};
    const Result<QByteArray> bytes = readFile(m_path, drillFileLimit);
    Result<Cards> cards = bytes ? parseDrills(*bytes) : bytes.error();
    if (cards || cards.error().kind == Error::Kind::Access)
        return cards;
    if (cards.error().kind == Error::Kind::Newer)
        return inFile(m_path, cards.error());

    const Result<QString> kept = setAside(m_path, cards.error().message);
    if (!kept)
        return kept.error();
    m_notice = *kept;
    return Cards{};
}

Status DrillDeck::change(const std::function<void(Cards&)>& edit)
{
    const auto lock = lockForChange(m_path);
    if (!lock)
        return lock.error();

    Result<Cards> cards = read();
    if (!cards)
        return cards.error();
    m_cards = *cards;
    edit(*cards);
    if (*cards == m_cards)
        return Done{};

    // Neither a file that could not be read again, nor one that is only partly written, may
    // replace a sound one.
    const QByteArray bytes = formatDrills(*cards);
    if (bytes.size() > drillFileLimit)
        return Error{tr("The drill deck is full.")};
    Status written = writeFile(m_path, bytes);
    if (written)
        m_cards = std::move(*cards);
    return written;
}

} // namespace luofang
