#include "drill_deck.h"

#include "drill_file.h"

namespace luofang {
namespace {

void makeRoomIn(std::vector<DrillCard>& cards)
{
    if (std::ranges::count(cards, false, &DrillCard::retired) < DrillDeck::capacity)
        return;
    const auto learnt = std::ranges::find_if(
        cards, [](const DrillCard& card) { return card.isLearnt() && !card.retired; });
    cards.erase(learnt != cards.end() ? learnt
                                      : std::ranges::find(cards, false, &DrillCard::retired));
}

} // namespace

QDateTime DrillCard::dueAfter(int passes, const QDateTime& now)
{
    // A little under a day and a week, for a player who sits down at about the same hour.
    constexpr qint64 hour = 3600;
    return now.addSecs(passes == 1 ? 20 * hour : (7 * 24 - 4) * hour);
}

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

Status DrillDeck::peek()
{
    m_cards.clear();
    return m_file.peek(std::bind_front(&DrillDeck::read, this));
}

Result<int> DrillDeck::add(const std::vector<Drill>& drills, const QDateTime& now)
{
    int added = 0;
    const Status status = change([&](Cards& cards) {
        for (const Drill& drill : drills) {
            DrillCard card{idOf(drill), drill, now};
            if (const auto held = std::ranges::find(cards, card.id, &DrillCard::id);
                held != cards.end()) {
                if (!held->isStale() && !held->retired)
                    continue;
                card = {card.id, drill, held->due, held->passes, held->failures};
                cards.erase(held);
            }
            makeRoomIn(cards);
            cards.push_back(std::move(card));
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
            card->due = DrillCard::dueAfter(++card->passes, now);
        }
    });
}

Status DrillDeck::remove(const QString& id)
{
    return change([&](Cards& cards) {
        std::erase_if(cards, [&](const DrillCard& card) { return card.id == id; });
    });
}

Status DrillDeck::revise(const std::vector<SecondOpinion>& opinions)
{
    return change([&](Cards& cards) {
        for (const SecondOpinion& opinion : opinions) {
            const auto card = std::ranges::find(cards, opinion.id, &DrillCard::id);
            if (card == cards.end() || !card->isStale())
                continue;
            Drill& drill = card->drill;
            drill.engine = engineVersion;
            if (!opinion.mode.empty())
                drill.mode = opinion.mode;
            // A habit's drills may be of inaccuracies, and those stay while they are that.
            card->retired =
                isMistake(drill.verdict) ? !isMistake(opinion.verdict) : isSound(opinion.verdict);
            if (!card->retired) {
                drill.verdict = opinion.verdict;
                drill.flaw = opinion.flaw;
            }
        }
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

std::vector<DrillCard> DrillDeck::due(Flaw flaw) const
{
    Cards cards = due();
    std::erase_if(cards, [&](const DrillCard& card) { return card.drill.flaw != flaw; });
    return cards;
}

bool DrillDeck::holds(const Drill& drill) const
{
    const auto card = std::ranges::find(m_cards, idOf(drill), &DrillCard::id);
    return card != m_cards.end() && !card->isStale() && !card->retired;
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
