#pragma once

#include "appearance.h"
#include "documents.h"
#include "menus.h"
#include "navigator.h"

#include <QMainWindow>
#include <QMessageBox>
#include <QPointer>

namespace luofang {

class PageHost;
class SpeedBar;

/// The game's one window: the menus, the speed slider and the pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Services& services, Appearance& appearance);
    ~MainWindow() override;

    [[nodiscard]] Navigator& navigator() { return m_navigator; }
    [[nodiscard]] Documents& documents() { return m_documents; }

    /// Saves the games in play and the window's geometry, as closing does. Says whether every game
    /// is on the disk.
    bool saveEverything();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void serveBars();
    void tell(const QString& message);

    Services& m_services;
    PageHost* m_host;
    SpeedBar* m_speed;
    Navigator m_navigator;
    Documents m_documents;
    Menus m_menus;
    QPointer<QMessageBox> m_notice;
    bool m_mayLoseGames = false; ///< the player has said so
};

} // namespace luofang
