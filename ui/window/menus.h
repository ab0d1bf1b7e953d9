#pragma once

#include "services.h"

class QAction;
class QMainWindow;
class QMenu;

namespace luofang {

class Appearance;
class Documents;
class Navigator;
class SpeedBar;

/// The menu bar's commands and their shortcuts. Each action's object name is its English text.
class Menus : public QObject {
    Q_OBJECT

public:
    struct Targets {
        QMainWindow& window;
        Services& services;
        Appearance& appearance;
        Navigator& navigator;
        Documents& documents;
        SpeedBar& speed;
    };

    explicit Menus(const Targets& targets);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMenu* addMenu(const char* title, QMenu* parent = nullptr);
    QAction* add(QMenu* menu, const char* text, const QString& keys,
                 const std::function<void()>& run);
    /// A command that leads to another page for good, and so out of any room on the network.
    QAction* addWay(QMenu* menu, const char* text, const QString& keys,
                    const std::function<void()>& run);
    /// A command that works only while `isEnabled` says so.
    void addWhile(const std::function<bool()>& isEnabled, QAction* action);
    void addCheck(QAction* action, const std::function<bool()>& isChecked);
    /// A command that flips a setting.
    void addSwitch(QMenu* menu, const char* text, const QString& keys, bool& (*flag)(Settings&));

    void addGameMenu();
    void addTrainMenu();
    void addOptionsMenu();
    void addLanguageMenu(QMenu* parent);
    void addHelpMenu();
    void refresh();

    Targets m_to;
    QAction* m_switchLanguage = nullptr;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace luofang
