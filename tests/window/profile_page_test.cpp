#include "ui/pages/profile/profile_page.h"

#include "core/base/language.h"
#include "core/formats/presets.h"
#include "tests/practice/cut_off.h"
#include "tests/support/sample_replay.h"
#include "tests/support/stored_files.h"
#include "ui/dialogs/records/progress_chart.h"
#include "ui/pages/learn/learn_page.h"
#include "ui/pages/profile/opener_table.h"
#include "ui/pages/review/review_page.h"
#include "window_fixture.h"

#include <QComboBox>

using namespace luofang;
using namespace luofang::test;

class ProfilePageTest : public WindowFixture {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static Replay sample(int pieces, const QString& name = {}, const QString& mode = "marathon")
    {
        return SampleGame{.setup = presetSetup("modern", mode, 1), .pieces = pieces, .name = name}
            .replay();
    }
    [[nodiscard]] ReviewQueue& queue() const { return m_app->services.reviewQueue; }
    [[nodiscard]] Navigator& go() const { return m_app->window.navigator(); }
    template <class PageType>
    [[nodiscard]] bool isAt() const
    {
        return qobject_cast<PageType*>(go().currentPage()) != nullptr;
    }
    template <class Widget = QWidget>
    [[nodiscard]] Widget* child(const QString& name = {}) const
    {
        return go().currentPage()->findChild<Widget*>(name);
    }
    void settle() const { QTRY_VERIFY_WITH_TIMEOUT(!queue().isActive(), patience); }
    void openProfile() const
    {
        hit(Qt::Key_F7);
        settle();
    }

private slots:
    void init() { launchInNewHome(); }
    void cleanup() { m_app.reset(); }

    void withoutGamesItInvitesToPlay()
    {
        openProfile();
        QVERIFY(texts().contains("Your profile begins with your first game"));
        hit(Qt::Key_Return);
        QVERIFY(isAt<PlayPage>());
        QVERIFY(!QFile::exists(reviewsPath()));
    }

    void theKeysLeadFromLearnThroughTheFiguresToADrillAndBack()
    {
        QVERIFY(History().add(sample(14)));
        m_app->window.resize(900, 720);
        hit(Qt::Key_F3);
        child<QPushButton>("profile")->click();
        settle();
        QVERIFY(texts().contains("1 game reviewed"));
        QVERIFY(!child("names")->isVisible());
        QCOMPARE(child<ProgressChart>()->accessibleName(), "Accuracy");
        hit(Qt::Key_Right);
        QCOMPARE(child<ProgressChart>()->accessibleName(), "Finesse");
        QVERIFY(child<ProgressChart>()->accessibleDescription().endsWith('%'));

        hit(Qt::Key_Down);
        hit(Qt::Key_Down);
        QCOMPARE(QApplication::focusWidget(), child("drill"));
        const QString habit = child("drill")->accessibleDescription().mid(3);
        hit(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(isAt<LearnPage>(), patience);
        QVERIFY(texts().contains("From Modern · Marathon"));
        QCOMPARE(texts().filter(habit + " · ").size(), 1);
        hit(Qt::Key_Escape);
        QVERIFY(isAt<ProfilePage>());
        QCOMPARE(QApplication::focusWidget(), child("drill"));
        hit(Qt::Key_F3);
        QVERIFY(go().page<LearnPage>().isAtMenu());
    }

    void aNameAndAModeCanBeChosen()
    {
        for (const Replay& replay : {sample(2), sample(2, "<b>Bo"), sample(3, "<b>Bo", "zen")})
            QVERIFY(History().add(replay));
        openProfile();
        QVERIFY(!child("modes")->isVisible());
        QTest::keyClick(child("names"), Qt::Key_Down);
        settle();
        QCOMPARE(child<QComboBox>("names")->currentText(), "<b>Bo");
        QVERIFY(texts().contains("2 games reviewed"));
        QTest::keyClick(child("modes"), Qt::Key_Down);
        QVERIFY(texts().contains("1 game reviewed"));

        QVERIFY(m_app->services.history.remove(std::array{GameId{2}, GameId{3}}));
        settle();
        QVERIFY(texts().contains("1 game reviewed"));
        QVERIFY(!child("names")->isVisible());
    }

    void nothingIsCutOffInAnyLanguage()
    {
        QVERIFY(History().add(sample(14)) && History().add(sample(2, "", "zen")) &&
                History().add(sample(2, QString(Replay::nameLimit, 'W'))));
        openProfile();
        ProfilePage alone(queue());
        alone.show();
        for (const QString& language : languageIds()) {
            setLanguage(language);
            QCoreApplication::processEvents();
            alone.findChild<OpenerTable*>()->showOpeners(
                {{"Mountainous Stacking 2", 1200, 800, 600, 600, 12.5}});
            QCOMPARE(cutOffAtAnySize(alone), "");
        }
        setLanguage("en");
    }

    void reviewingWaitsWhileAnythingIsPlayed()
    {
        QVERIFY(m_app->services.history.add(sample(3)));
        queue().setIdleDelay(std::chrono::hours{1});
        QVERIFY(queue().isActive());
        const std::array<std::function<void()>, 5> plays{
            [&] { go().watch(sample(3)); }, [&] { go().watchComputer(); },
            [&] { go().showVersus(); },
            [&] {
                go().show<LearnPage>();
                go().page<LearnPage>().showTutorial();
            },
            [&] { hit(Qt::Key_N, Qt::ControlModifier); }};
        for (const auto& play : plays) {
            go().showStart();
            QVERIFY(queue().isActive());
            play();
            QVERIFY(!queue().isActive());
        }
        controller().pause();
        QVERIFY(!queue().isActive());
        controller().resign();
        QVERIFY(queue().isActive());

        go().showSettings();
        QVERIFY(!queue().isActive());
        m_app->window.findChild<QDialog*>()->reject();
        QVERIFY(queue().isActive());
    }

    void aStoredReviewOpensCompleteAndFilesItsMistakes()
    {
        QVERIFY(History().add(sample(14)));
        openProfile();
        m_app->services.reviews.flush();
        go().review(sample(14));
        QVERIFY(go().page<ReviewPage>().isComplete());
        QTRY_VERIFY(QFile::exists(drillsPath()));
    }

    void oldDrillsAreServedOnlyOnceTheyAreJudgedAgain()
    {
        QVERIFY(writeFile(drillsPath(), contentOf(sourcePath("tests/coach/deck_v2.json"))
                                            .replace("\"due\":\"2026", "\"due\":\"2020")));
        go().show<LearnPage>();
        QVERIFY(!child("drills")->isEnabled());
        QCOMPARE(texts().filter("checking your drills").size(), 1);
        settle();
        QVERIFY(child("drills")->isEnabled());
        child<QPushButton>("drills")->click();
        QVERIFY(texts().contains("From Modern"));
    }
};

QTEST_MAIN(ProfilePageTest)
#include "profile_page_test.moc"
