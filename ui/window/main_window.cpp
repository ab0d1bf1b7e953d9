#include "main_window.h"

#include "core/store/custom_rules.h"
#include "page_host.h"
#include "speed_bar.h"
#include "ui/input/application_input.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/skin.h"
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
    menuBar()->installEventFilter(this);
    m_speed->installEventFilter(this);
    m_speed->raise();
    setAcceptDrops(true);
    setMinimumSize(480, 420);
    if (!restoreGeometry(services.settings.get().windowGeometry))
        resize(QSize(900, 720).boundedTo(screen()->availableSize() * 0.94));
    whenTranslated(this, [this] { setWindowTitle(tr("Luofang")); });
    setUpApplicationInput(this);

    connect(&m_navigator, &Navigator::situationChanged, this, &MainWindow::serveBars);
    connect(&services.settings, &SettingsStore::changed, this, &MainWindow::serveBars);
    serveBars();

    const auto dress = [this](const Settings& before) {
        const Look& look = m_services.settings.get().look;
        m_host->setLook(look);
        if (look.skin != before.look.skin)
            m_services.audio.setSkin(look.skin);
    };
    connect(&services.settings, &SettingsStore::changed, this, dress);
    dress({});
    connect(&m_navigator, &Navigator::languageToggled, &appearance, &Appearance::toggleLanguage);

    connect(&appearance, &Appearance::skinFailed, this, &MainWindow::tell);
    connect(&services.audio, &Audio::skinFault, this, &MainWindow::tell);
    connect(&m_navigator, &Navigator::failed, this, &MainWindow::tell);
    connect(&services.settings, &SettingsStore::failed, this, &MainWindow::tell);
    connect(&services.history, &History::failed, this, &MainWindow::tell);
    QStringList notices = services.settings.takeNotices()
                          << checkCustomRules() << Skin::current().faults();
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

void MainWindow::serveBars()
{
    PlayPage* page = m_navigator.shownPlayPage();
    const bool isBare = isFullScreen() && m_navigator.showsGame();
    menuBar()->setHidden(isBare);
    m_speed->setVisible(!isBare && (page != nullptr || m_navigator.isChoosing()));
    if (page != nullptr || m_navigator.isChoosing())
        m_speed->serve(m_navigator.choiceAtHand(), page != nullptr ? &page->controller() : nullptr);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        serveBars();
    QMainWindow::changeEvent(event);
}

/// The speed bar lies over the menu bar. As a part of that, no screen reader would find it.
bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const int wanted = m_speed->sizeHint().width();
        m_speed->setGeometry(width() - wanted, 0, wanted, std::max(menuBar()->height(), 24));
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::tell(const QString& message)
{
    // Trouble may turn up before the window does, or in the middle of a game's step.
    const auto show = [this, message] {
        // Boxes that lie on each other can leave the keyboard with none of them.
        QString text = message;
        if (m_notice != nullptr && m_notice->isVisible()) {
            if (m_notice->text().contains(message))
                return;
            text.prepend(m_notice->text() + "\n\n");
            m_notice->close();
        }
        m_notice = showMessage(this, text);
    };
    QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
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
                [] {
                    return tr(
                        "A game could not be saved: the disk may be full or read-only. If you quit now, it is lost. To keep it, make room and quit again.");
                },
                [] { return tr("Quit anyway"); },
                [this] {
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
