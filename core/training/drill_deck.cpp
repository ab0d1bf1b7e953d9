#include "drill_deck.h"

#include "drill_file.h"

namespace luofang {

DrillDeck::DrillDeck(QString path) : m_file(std::move(path), drillFileLimit, drillMigrations()) {}

QString DrillDeck::idOf(const Drill& drill)
{
    const QString position = QString::number(drill.game().checksum(), 16);
    return position + '-' + QString::number(indexOf(drill.setup.mode.aim));
}

Status DrillDeck::load()
{
    m_cards.clear();
    return m_file.load(std::bind_front(&DrillDeck::read, this));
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

Status DrillDeck::read(const QByteArray& bytes)
{
    Result<Cards> cards = parseDrills(bytes);
    if (!cards)
        return cards.error();
    m_cards = std::move(*cards);
    return Done{};
}

Status DrillDeck::change(const std::function<void(Cards&)>& edit)
{
    Cards edited;
    m_cards.clear();
    Status status = m_file.change(std::bind_front(&DrillDeck::read, this), [&] {
        edited = m_cards;
        edit(edited);
        return edited == m_cards ? std::nullopt : std::optional{formatDrills(edited)};
    });
    if (status)
        m_cards = std::move(edited);
    return status;
}

} // namespace luofang
