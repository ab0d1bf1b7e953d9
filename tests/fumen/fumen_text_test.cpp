#include "core/formats/fumen/fumen.h"
#include "tests/support/stored_files.h"

#include <QJsonObject>
#include <QTest>
#include <QUrl>

using namespace luofang;

namespace {

const QStringList endings =
    QString(
        "| and tell me| what do I do here?|? what now|?what|?lang=en|?utm_source=chat|.|...|!|, then"
        "|。|，求解|这个怎么解| 求解 PC|）|)|](x)|[/url]|</a>|\">this</a>|<br>the rest|**|_|`|\n```"
        "|'s second page|\",\"page\":2}|;|:|&x=3|&amp;d=1|#2|/| +1| -p I,*!| -P 2 --hold use| 🎉"
        "| (the DT cannon)| is a PCO| the 4wide| see TSDs| 2nd bag| left/right| PerfectClear"
        "| 5e3a9c01| I think| TSZOLJI|\tyes|\nThanks\nBob|\r\n\r\n-- \r\nAl|\nhe|\nhelp me|\nok"
        "|\nTSZ|\n100%|\n> the reply|\n# Heading|\nXXXX__XXXX|\nhttps://example.org/a"
        "|https://example.org| v115@vhAAgH|\nv115@vhAAgH|v115@vhAAgH|,m115@vhAAgH"
        "|\nSecond: https://fumen.zui.jp/?v115@vhAAgH|%20and%20more")
        .split('|');

/// Long fumens take turns with the variations, to keep the test quick.
qsizetype strideFor(const QString& fumen)
{
    return 1 + fumen.size() / 16;
}

QString wrapped(const QString& text, qsizetype width, const QString& lineBreak)
{
    QStringList lines;
    for (qsizetype at = 0; at < text.size(); at += width)
        lines.append(text.mid(at, width));
    return lines.join(lineBreak);
}

} // namespace

/// Where a fumen ends in the text round it.
class FumenTextTest : public QObject {
    Q_OBJECT

    struct Sample {
        QString text;
        FumenPages pages;
    };
    std::vector<Sample> m_samples;
    QStringList m_faults;

    void add(const QString& text)
    {
        const auto pages = decodeFumen(text);
        QVERIFY2(pages, qPrintable(text));
        m_samples.push_back({text, *pages});
    }

    void expectWhole(const QString& text, const Sample& sample)
    {
        if (const auto pages = decodeFumen(text); !pages || *pages != sample.pages)
            m_faults.append((pages ? "Other pages" : pages.error().message) + ": " +
                            text.right(80));
    }

    [[nodiscard]] QByteArray report() const
    {
        return QByteArray::number(m_faults.size()) + '\n' +
               m_faults.mid(0, 20).replaceInStrings("\n", "¶").join('\n').toUtf8();
    }

private slots:
    void initTestCase()
    {
        add("v115@vhAAgH");
        add("https://fumen.zui.jp/?v115@+gA8weAgH");
        add("v115@vhGRQYHAvItJEJmhCAUGJKJJvMJTNJGBJFKYPAUEzP?EJG98AQmqhECDdCA");
        FumenPages drawn(12, {.lock = false});
        for (int i = 0; i < std::ssize(drawn); ++i)
            drawn[i].field.set({i % 3, 2 * (11 - i)}, i % 2 == 0 ? Cell::Garbage : Cell::T);
        std::ranges::reverse(drawn);
        add(*encodeFumen(drawn));

        for (const QJsonObject& line : test::jsonLines(test::sharedPath("cases/fumen.jsonl")))
            add(line["fumen"].toString());
    }

    void init() { m_faults.clear(); }

    void nothingAfterAFumenChangesIt()
    {
        qsizetype turn = 0;
        for (const Sample& sample : m_samples) {
            const qsizetype stride = strideFor(sample.text);
            for (qsizetype i = ++turn % stride; i < endings.size(); i += stride)
                expectWhole("From david123@example.org: " + sample.text + endings[i], sample);
        }
        QVERIFY2(m_faults.isEmpty(), report());
    }

    void aPageThatIsSpeltLikeWordsEndsOnlyALink()
    {
        QCOMPARE(decodeFumen(" v115@vhAAgH/save\n")->size(), 2U);
        QCOMPARE(decodeFumen("v115@vhAAgH?/save")->size(), 1U);
        QCOMPARE(decodeFumen("https://example.org/v115@vhAAgH/save")->size(), 1U);
    }

    void aWrappedFumenOpensWhole()
    {
        const QStringList breaks{"\n", "\r\n", "\n    ", "\r\n> ", "\n>> ", "\n\n", " "};
        qsizetype turn = 0;
        for (const Sample& sample : m_samples) {
            const qsizetype stride = strideFor(sample.text);
            for (qsizetype width = 1 + turn % stride; width <= 80; width += stride) {
                for (const QString& lineBreak : {breaks[0], breaks[1 + ++turn % 6]}) {
                    // Spaces, as lines are left when joined again, do not split a prefix.
                    const qsizetype kept = lineBreak == " " ? sample.text.indexOf('@') : 0;
                    const QString text =
                        sample.text.left(kept) + wrapped(sample.text.mid(kept), width, lineBreak);
                    expectWhole(text, sample);
                    expectWhole(text + endings[turn % endings.size()], sample);
                }
            }
            expectWhole(QString(sample.text).replace("?", "?\n"), sample);
            expectWhole(wrapped(QUrl::toPercentEncoding(sample.text), 23, "\n"), sample);
        }
        QVERIFY2(m_faults.isEmpty(), report());
    }

    void aCutFumenIsDamagedWhateverFollows()
    {
        for (const Sample& sample : m_samples) {
            for (qsizetype size = sample.text.size() - 1; size > sample.text.indexOf('@');
                 size -= 1 + sample.text.size() * strideFor(sample.text) / 128) {
                const QString cut = sample.text.left(size);
                // Nothing tells a cut between two pages with fields of their own.
                if (const auto pages = decodeFumen(cut)) {
                    QVERIFY(pages->size() <= sample.pages.size());
                    QVERIFY(std::equal(pages->begin(), pages->end(), sample.pages.begin()));
                    continue;
                }
                for (const char* ending : {" and tell me", " is it", " I think", " the end", "。",
                                           "...", "\nThanks", "\nv115@vhAAgH"}) {
                    if (decodeFumen(cut + ending))
                        m_faults.append(cut.right(60) + ending);
                }
            }
        }
        QVERIFY2(m_faults.isEmpty(), report());
    }

    void damageIsNotTakenForTheEnd_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("pages promised") << "v115@vhBAgH" << "page 2, at character 11: it ends";
        QTest::newRow("words after a cut")
            << "v115@bhI8 what is this" << "page 1, at character 9: it ends";
        QTest::newRow("a word fits") << "v115@vhAAg I think" << "page 1, at character 10: it ends";
        QTest::newRow("cut on the next line") << "v115@bhI8KeAgH\nbhI8K" << "page 2";
        QTest::newRow("cut after vh") << "v115@bhI8KeAgH\n> vh" << "page 2";
        QTest::newRow("cut in the same word") << "v115@bhI8KeAgHb" << "page 2";
        QTest::newRow("stray between pages") << "v115@bhI8KeAgH-\nvhAAAA" << "character 15: “-”";
    }
    void damageIsNotTakenForTheEnd()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto pages = decodeFumen(text);
        QVERIFY(!pages);
        QVERIFY2(pages.error().message.contains(message), qPrintable(pages.error().message));
    }
};

QTEST_GUILESS_MAIN(FumenTextTest)
#include "fumen_text_test.moc"
