#pragma once

namespace luofang {

class MainWindow;

/// Makes the signals of a log-out or of Ctrl+C save everything and end the program in good order.
/// On systems without such signals it does nothing.
void closeOnTermination(MainWindow& window);

} // namespace luofang
