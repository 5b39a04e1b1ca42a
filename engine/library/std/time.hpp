// <ctime>, and the clocks and sleeps of POSIX. All read the simulated clock, which starts at 0 in the year 1970, UTC.
#pragma once

using time_t = long;
using clock_t = long;
struct timespec {
    long tv_sec, tv_nsec;
};
struct timeval {
    long tv_sec, tv_usec;
};
struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
};

long clock() { return __pass_time(1000) / 1000; }
long time(long *now) { return now ? *now = time(nullptr) : clock() / 1000000; }
double difftime(long end, long start) { return end - start; }
int clock_gettime(int which, timespec *now) {
    long nanoseconds = __pass_time(1000);
    return *now = {nanoseconds / 1000000000, nanoseconds % 1000000000}, 0;
}
int timespec_get(timespec *now, int base) { return clock_gettime(0, now), base; }
int gettimeofday(timeval *now, void *zone) {
    long microseconds = clock();
    return *now = {microseconds / 1000000, microseconds % 1000000}, 0;
}
int nanosleep(const timespec *span, timespec *left) {
    return __pass_time(span->tv_sec * 1000000000 + span->tv_nsec), 0;
}
int usleep(unsigned microseconds) { return __pass_time(microseconds * 1000L), 0; }
unsigned sleep(unsigned seconds) { return __pass_time(seconds * 1000000000L), 0; }

tm *gmtime_r(const long *moment, tm *date) {
    int day = *moment / 86400, year = 1970, month = 0;
    *date = {int(*moment % 60), int(*moment / 60 % 60), int(*moment / 3600 % 24), 0, 0, 0, (day + 4) % 7};
    auto leap = [&] { return year % 4 == 0 && (year % 100 || year % 400 == 0); };
    for (; day >= 365 + leap(); year++) day -= 365 + leap();
    date->tm_yday = day;
    for (int length; day >= (length = month == 1 ? 28 + leap() : 31 - month % 7 % 2); month++) day -= length;
    date->tm_mday = day + 1, date->tm_mon = month, date->tm_year = year - 1900;
    return date;
}
tm *gmtime(const long *moment) {
    static tm date;
    return gmtime_r(moment, &date);
}
tm *localtime(const long *moment) { return gmtime(moment); }
tm *localtime_r(const long *moment, tm *date) { return gmtime_r(moment, date); }

std::string __date_text(const char *format, const tm *date) {
    std::string text;
    for (; *format; format++) {
        if (*format != '%' || *++format == '%') {
            text += *format;
            continue;
        }
        const char *letters = "YymdHMS", *found = strchr(letters, *format);
        int numbers[] = {date->tm_year + 1900, date->tm_year % 100, date->tm_mon + 1, date->tm_mday,
                         date->tm_hour,        date->tm_min,        date->tm_sec};
        const char *names[] = {"Sunday",  "Monday",    "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday",
                               "January", "February",  "March",   "April",     "May",      "June",   "July",
                               "August",  "September", "October", "November",  "December"};
        if (*format && strchr("aAbB", *format))
            text += std::string_view(names[(*format | 32) == 'a' ? date->tm_wday : 7 + date->tm_mon])
                        .substr(0, *format & 32 ? 3 : 9);
        else if (*format == 'j')
            text += std::to_string(1001 + date->tm_yday).substr(1);
        else if (*format == 'F' || *format == 'T' || *format == 'X' || *format == 'R')
            text += __date_text(*format == 'F' ? "%Y-%m-%d" : *format == 'R' ? "%H:%M" : "%H:%M:%S", date);
        else if (found && *found)
            text += (numbers[found - letters] < 10 ? "0" : "") + std::to_string(numbers[found - letters]);
        else
            __fail("unsupported", nullptr, "the conversion `%%%c` of strftime is not supported here", *format);
    }
    return text;
}
size_t strftime(char *to, size_t room, const char *format, const tm *date) {
    std::string text = __date_text(format, date);
    return text.size() < room ? strlen(strcpy(to, text.c_str())) : 0;
}

namespace std {
string put_time(const tm *date, const char *format) { return __date_text(format, date); }
} // namespace std
