// What `iostream.h`, `iomanip.h` and `fstream.h` declared, before C++ had namespaces.
#include <fstream>
#include <iomanip>
#include <iostream>
using std::cerr; using std::cin; using std::cout; using std::endl; using std::flush; using std::ios;
using std::fstream; using std::ifstream; using std::istream; using std::ofstream; using std::ostream;
using std::setfill; using std::setiosflags; using std::setprecision; using std::setw;
