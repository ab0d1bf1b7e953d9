#include "main_window.h"

#include "core/store/custom_rules.h"
#include "page_host.h"
#include "speed_bar.h"
#include "ui/input/application_input.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/pages/solo/play_page.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScreen>

namespace luofang {

MainWindow::MainWindow(Services& services, Appearance& appearance)
    : m_services(services), m_host(new PageHost(this)),
      m_speed(new SpeedBar(services.settings, this)), m_navigator(*m_host, services),
      m_documents(*this, m_navigator, services),
      m_menus({*this, services, appearance, m_navigator, m_documents, *m_speed})
{
    setCentralWidget(m_host);
    menuBar()->setCornerWidget(m_speed);
    setAcceptDrops(true);
    setMinimumSize(480, 420);
    if (!restoreGeometry(services.settings.get().windowGeometry))
        resize(QSize(900, 720).boundedTo(screen()->availableSize() * 0.94));
    whenTranslated(this, [this] { setWindowTitle(tr("Luofang")); });
    setUpApplicationInput(this);

    connect(&m_navigator, &Navigator::situationChanged, this, &MainWindow::serveSpeedBar);
    connect(&services.settings, &SettingsStore::changed, this, &MainWindow::serveSpeedBar);
    serveSpeedBar();

    connect(&m_navigator, &Navigator::failed, this, &MainWindow::tell);
    connect(&services.settings, &SettingsStore::failed, this, &MainWindow::tell);
    connect(&services.history, &History::failed, this, &MainWindow::tell);
    QStringList notices = services.settings.takeNotices() << checkCustomRules();
    notices.removeAll(QString());
    if (!notices.isEmpty())
        tell(notices.join("\n\n"));
    services.history.takeInWaiting();
}

MainWindow::~MainWindow()
{
    // The pages call on the members as they close, so they must go first.
    m_navigator.disconnect();
    m_navigator.endReviews();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete m_host;
}

bool MainWindow::saveEverything()
{
    const bool gamesAreSafe = m_navigator.saveGames();
    m_services.settings.update(
        [this](Settings& settings) { settings.windowGeometry = saveGeometry(); });
    m_services.history.takeInWaiting();
    return gamesAreSafe;
}

void MainWindow::serveSpeedBar()
{
    PlayPage* page = m_navigator.shownPlayPage();
    m_speed->setVisible(page != nullptr || m_navigator.isAtStart());
    if (page != nullptr)
        m_speed->serve(page->choice(), &page->controller());
    else if (m_navigator.isAtStart())
        m_speed->serve(GameChoice::of(m_services.settings.get()));
}

void MainWindow::tell(const QString& message)
{
    // Trouble may turn up before the window does, or in the middle of a game's step.
    QMetaObject::invokeMethod(
        this, [this, message] { showMessage(this, message); }, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (saveEverything() || m_mayLoseGames)
        return;
    event->ignore();
    // The messages that the failed save brings would bury the question.
    QCoreApplication::sendPostedEvents();
    QMetaObject::invokeMethod(
        this,
        [this] {
            askThen(
                this,
                tr("A game could not be saved: the disk may be full or read-only. If you quit now, it is lost. To keep it, make room and quit again."),
                tr("Quit anyway"), [this] {
                    m_mayLoseGames = true;
                    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
                });
        },
        Qt::QueuedConnection);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!Documents::openableIn(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    m_documents.openOrTell(Documents::openableIn(event->mimeData()));
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    const QStringList pasted = event->matches(QKeySequence::Paste)
                                   ? Documents::openableIn(QGuiApplication::clipboard()->mimeData())
                                   : QStringList();
    if (pasted.isEmpty())
        QMainWindow::keyPressEvent(event);
    else
        m_documents.openOrTell(pasted);
}

} // namespace luofang
