#pragma once

#include <QCoreApplication>

class QWidget;

namespace luofang {

struct Settings;

/// The Help and About dialogs. Both open over `parent` and return at once.
class HelpDialogs {
    Q_DECLARE_TR_FUNCTIONS(HelpDialogs)

public:
    static void showHelp(QWidget* parent, const Settings& settings);
    static void showAbout(QWidget* parent);

private:
    static QString helpText();
};

} // namespace luofang
