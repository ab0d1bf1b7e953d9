#include "core/base/language.h"
#include "tests/support/test_paths.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace luofang;

/// Finds the strings in the sources afresh, so that one missing from the catalogues fails too.
class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QString context;
        QString source;
        QString comment;
        bool plural = false;
    };
    QList<Message> m_messages;

    static QSet<QString> placeholders(const QString& text)
    {
        static const QRegularExpression pattern(R"(%L?(\d|n))");
        QSet<QString> found;
        for (const auto& match : pattern.globalMatch(text))
            found.insert(match.captured(1));
        return found;
    }

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("all.ts"));
        QCOMPARE(
            QProcess::execute(LUOFANG_LUPDATE,
                              {"-silent", test::sourcePath("app"), test::sourcePath("core"),
                               test::sourcePath("ui"), LUOFANG_DATA_TEXTS, "-ts", file.fileName()}),
            0);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QString context;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                m_messages.append(
                    {.context = context, .plural = xml.attributes().hasAttribute("numerus")});
            else if (xml.name() == u"source")
                m_messages.last().source = xml.readElementText();
            else if (xml.name() == u"comment")
                m_messages.last().comment = xml.readElementText();
        }
        QVERIFY(m_messages.size() > 500);
        QVERIFY(std::ranges::count(m_messages, "Data", &Message::context) > 100);
    }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& id : languageIds())
            QTest::newRow(qPrintable(id)) << id;
    }
    void everyStringIsTranslated()
    {
        QFETCH(QString, language);
        QTranslator translator;
        QVERIFY(translator.load(language, ":/translations"));
        QStringList faults;
        for (const Message& m : m_messages) {
            if (language == "en" && !m.plural)
                continue;
            const QString text = translator.translate(m.context.toUtf8(), m.source.toUtf8(),
                                                      m.comment.toUtf8(), m.plural ? 2 : -1);
            if (text.isEmpty() || placeholders(text) != placeholders(m.source))
                faults.append(m.context + ": " + m.source);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theTrademarkStaysOutOfTheInterface()
    {
        for (Message m : m_messages)
            QVERIFY2(
                !m.source.remove("Tetris Bot Protocol").contains("tetris", Qt::CaseInsensitive),
                qPrintable(m.source));
    }

    void followsTheSystem_data()
    {
        QTest::addColumn<QString>("preferred");
        QTest::addColumn<QString>("language");
        QTest::newRow("China") << "zh-CN" << "zh_CN";
        QTest::newRow("Singapore") << "zh-SG" << "zh_CN";
        QTest::newRow("Taiwan") << "zh-TW" << "zh_TW";
        QTest::newRow("Hong Kong") << "zh-HK" << "zh_TW";
        QTest::newRow("English first") << "en-US zh-CN" << "en";
        QTest::newRow("Chinese second") << "de-DE zh-CN" << "zh_CN";
        QTest::newRow("none of ours") << "fr-FR" << "en";
    }
    void followsTheSystem()
    {
        QFETCH(QString, preferred);
        QTEST(matchingLanguage(preferred.split(' ')), "language");
    }

    void aLanguageNamesItself()
    {
        QCOMPARE(languageName("en"), "English");
        QCOMPARE(languageName("zh_TW"), "繁體中文");
    }

    void switchesQtsOwnStringsToo()
    {
        setLanguage("zh_CN");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
        QCOMPARE(currentLanguage(), "zh_CN");
        setLanguage("en");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
