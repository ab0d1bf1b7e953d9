// The data under resources/openers: that it can be played, and agrees with what is published.

#include "core/book/built_in_book.h"
#include "core/book/first_bag.h"
#include "core/engine/path_finder.h"
#include "core/engine/placements.h"
#include "core/engine/reflection.h"
#include "core/formats/presets.h"
#include "core/match/match.h"

#include <QTest>

#include <map>
#include <set>

using namespace luofang;

namespace {

/// An opener's stages from a first one on, by their indices.
using StageLine = std::vector<int>;

/// Enough lines to pass through every stage, each as far as the opener requires.
std::vector<StageLine> linesOf(const Opener& opener)
{
    std::vector<StageLine> lines;
    std::set<int> covered;
    for (int last = static_cast<int>(opener.stages.size()) - 1; last >= 0; --last) {
        if (covered.contains(last))
            continue;
        StageLine line{last};
        for (int earlier = last - 1; earlier >= 0; --earlier) {
            if (std::ranges::count(opener.stagesAfter(earlier), line.front()) != 0)
                line.insert(line.begin(), earlier);
        }
        for (int later = last + 1; later < std::ssize(opener.stages); ++later) {
            if (!opener.stages[later].optional &&
                std::ranges::count(opener.stagesAfter(line.back()), later) != 0)
                line.push_back(later);
        }
        covered.insert(line.begin(), line.end());
        lines.push_back(line);
    }
    return lines;
}

/// Finds a queue of whole bags, and an order of placement with hold, for a line.
class Dealer {
public:
    struct Move {
        Placement placement;
        int lines = 0; ///< that the book promises
    };

    Dealer(const Opener& opener, const StageLine& line, bool inMirror)
    {
        for (const int index : line) {
            const OpenerStage& stage = opener.stages[index];
            OpenerSteps steps = stage.steps;
            if (inMirror)
                std::ranges::transform(steps, steps.begin(), &OpenerStep::mirrored);
            m_stages.emplace_back(m_rules, inMirror ? stage.base.mirrored() : stage.base, steps);
        }
        if (opener.spare)
            m_spare = inMirror ? reflected(*opener.spare) : *opener.spare;
    }

    bool deal()
    {
        return std::ranges::any_of(allPieceTypes, [&](PieceType first) {
            queue = {first};
            return (!m_spare || first == m_spare) && dealFrom(0, 0, first);
        });
    }

    std::vector<PieceType> queue;
    std::vector<Move> moves;

private:
    /// The next piece that is dealt is either played, or takes the place of the one that is held.
    bool dealFrom(std::size_t stage, Construction::Made made, PieceType held)
    {
        Construction& construction = m_stages[stage];
        if (made == construction.all())
            return stage + 1 == m_stages.size() || dealFrom(stage + 1, 0, held);
        const auto inBag = static_cast<int>(queue.size() - (m_spare ? 1 : 0)) % pieceTypeCount;
        const std::set<PieceType> dealt(queue.end() - inBag, queue.end());
        if (!m_tried.emplace(stage, made, held, dealt).second)
            return false;

        for (Construction::Made next = construction.nextSteps(made); next != 0; next &= next - 1) {
            const int step = std::countr_zero(next);
            const Placement placement = *construction.placementOf(made, step);
            moves.push_back({placement, std::popcount(construction.steps()[step].clears)});
            for (const PieceType piece : allPieceTypes) {
                if (dealt.contains(piece) || (placement.type != piece && placement.type != held))
                    continue;
                queue.push_back(piece);
                if (dealFrom(stage, made | 1U << step, placement.type == piece ? held : piece))
                    return true;
                queue.pop_back();
            }
            moves.pop_back();
        }
        return false;
    }

    Rules m_rules = plainSrsRules();
    std::vector<Construction> m_stages;
    std::optional<PieceType> m_spare;
    std::set<std::tuple<std::size_t, Construction::Made, PieceType, std::set<PieceType>>> m_tried;
};

/// Plays a placement with keys, and says what its lock brought about.
std::optional<Clear> clearByKeys(Match& match, const Placement& placement)
{
    const auto inputs = findPath(match.game(), placement, {.halfTurns = false});
    if (!inputs)
        return std::nullopt;
    SeatEvents events;
    for (const Input& input : *inputs)
        match.apply(0, input, &events);
    for (const auto& [seat, event] : events) {
        if (event.kind == EventKind::Locked && event.cells == placement.cells)
            return event.lock.clear;
    }
    return std::nullopt;
}

} // namespace

class OpenersTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasItsOwnIdAndItsWords()
    {
        QVERIFY(builtInBook().openers().size() >= 36);
        for (const Opener& opener : builtInBook().openers()) {
            QCOMPARE(builtInBook().opener(opener.id), &opener);
            QVERIFY2(!opener.summary.empty() && !opener.source.empty(), opener.id.c_str());
        }
    }

    void isBuiltInTheRealGame_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<StageLine>("line");
        QTest::addColumn<bool>("inMirror");
        for (const Opener& opener : builtInBook().openers()) {
            for (const StageLine& line : linesOf(opener)) {
                for (const bool inMirror : {false, true}) {
                    QByteArray name = QByteArray::fromStdString(opener.id) + ", pictures";
                    for (const int stage : line)
                        name += ' ' + QByteArray::number(stage + 1);
                    QTest::addRow("%s%s", name.constData(), inMirror ? ", mirrored" : "")
                        << QByteArray::fromStdString(opener.id) << line << inMirror;
                }
            }
        }
    }

    void isBuiltInTheRealGame()
    {
        QFETCH(QByteArray, id);
        QFETCH(StageLine, line);
        QFETCH(bool, inMirror);
        const Opener& opener = *builtInBook().opener(id.toStdString());
        Dealer dealer(opener, line, inMirror);
        QVERIFY2(dealer.deal(), "No queue of whole bags allows it.");

        Setup setup = presetSetup("modern", "practice");
        setup.position.queue = dealer.queue;
        Match match({setup});
        std::vector<BookMove> moves;
        for (const auto& [placement, lines] : dealer.moves) {
            moves.push_back({match.game().board(), placement});
            const std::optional<Clear> clear = clearByKeys(match, placement);
            QVERIFY(clear);
            if (lines > 0) {
                QCOMPARE(clear->lines, lines);
                // Only after a perfect clear are there forms that make do with a mini.
                QVERIFY(clear->spin >= (opener.spare ? Spin::Mini : Spin::Full));
            }
        }
        const Silhouette left = opener.stages[line.back()].built().cleared();
        QVERIFY(Silhouette(match.game().board()) == (inMirror ? left.mirrored() : left));

        const std::optional<Opening> opening = builtInBook().follow(moves);
        QVERIFY(opening);
        // One form of the Bakery TD is a C-Spin's, piece for piece.
        if (id != "bakery" || opening->opener->id != "c-spin")
            QCOMPARE(QByteArray::fromStdString(opening->opener->id), id);
        QCOMPARE(opening->length, std::ssize(moves));
        QVERIFY(opening->finished);
        QVERIFY(builtInBook().find(moves.back()));
    }

    void hasThePublishedChance_data()
    {
        // Bags of the 5040, with mirror images, from Ivan28283's Comprehensive Opener Database.
        // Left out are those of which the book holds other forms than were counted there.
        QTest::addColumn<int>("bags");
        const std::map<std::string, int> published{{"tki", 3560},
                                                   {"sdpc", 3780},
                                                   {"stickspin", 3780},
                                                   {"albatross", 3612},
                                                   {"hachispin", 3416},
                                                   {"mr-t-spin", 2884},
                                                   {"pelican", 2940},
                                                   {"number-one", 1436},
                                                   {"ajanba", 2084},
                                                   {"two-lt", 1880},
                                                   {"mechanical-tsd", 2128},
                                                   {"reliable-tsd", 3248},
                                                   {"black-tea", 1844},
                                                   {"ikcco", 2660},
                                                   {"dolphin", 2576},
                                                   {"speedboat", 4200},
                                                   {"pco", 5004},
                                                   {"jigsaw", 4368},
                                                   {"bt-cannon", 5040},
                                                   {"perfect-dt", 2380},
                                                   {"centre-dt", 4248},
                                                   {"dt-cannon-2", 3108},
                                                   {"szdt", 3472},
                                                   {"qt-cannon", 4896},
                                                   {"okey-cannon", 2504},
                                                   {"honey-cup", 2688},
                                                   {"mountainous", 2688},
                                                   {"mountainous-2", 5040},
                                                   {"mountainous-3", 4368},
                                                   {"gamushiro", 5040},
                                                   {"stray-cannon", 4536},
                                                   {"pancake", 4480},
                                                   {"kisaragi", 5040},
                                                   {"satsuki", 4032},
                                                   {"pc-spin", 2660},
                                                   {"dot-cannon", 5040},
                                                   {"olive", 2856},
                                                   {"kuromitsu", 4492},
                                                   {"bakery", 4032}};
        for (const auto& [id, bags] : published)
            QTest::newRow(id.c_str()) << bags;
    }

    void hasThePublishedChance()
    {
        QFETCH(int, bags);
        const Opener* opener = builtInBook().opener(QTest::currentDataTag());
        QVERIFY(opener);
        QCOMPARE(qRound(FirstBag(*opener).chance() * 5040), bags);
    }

    void aSingleFormHasThePublishedChance_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<int>("picture");
        QTest::addColumn<int>("bags");
        QTest::newRow("flat top") << QByteArray("tki") << 0 << 3360;
        QTest::newRow("DT on L and S") << QByteArray("dt-cannon") << 0 << 4704;
        QTest::newRow("DT on T and Z") << QByteArray("dt-cannon") << 1 << 4872;
        QTest::newRow("MKO") << QByteArray("mko") << 0 << 2184;
        QTest::newRow("MKO on an I") << QByteArray("mko") << 1 << 2736;
        QTest::newRow("PCO, I held") << QByteArray("pco") << 1 << 3036;
        QTest::newRow("Grace, T held") << QByteArray("grace") << 0 << 1160;
    }

    void aSingleFormHasThePublishedChance()
    {
        QFETCH(QByteArray, id);
        QFETCH(int, picture);
        QFETCH(int, bags);
        const Opener form{.stages = {builtInBook().opener(id.toStdString())->stages[picture]}};
        QCOMPARE(qRound(FirstBag(form).chance() * 5040), bags);
    }
};

QTEST_GUILESS_MAIN(OpenersTest)
#include "openers_test.moc"
