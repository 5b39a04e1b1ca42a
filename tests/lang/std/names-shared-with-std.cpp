using namespace std;
struct Vec {
    float x;
};
float abs(Vec v) { return fabs(v.x); }
float lerp(float a, float b, float t, int) { return a; }
float clamp(float v, float a, float b) { return v < a ? a : v > b ? b : v; }
void move(Vec &v) { v.x++; }
int count_ = 0;
static int max(int a, int b, int c) { return max(max(a, b), c); }
void print(int x) { cout << x; }
void log(const char *m) { cout << m; }
float time_ = 0;
void swap(Vec &a, Vec &b) { cout << "myswap"; }
struct Node {};
struct Item {
    int index;
    string name;
};
int main() {
    Vec v{-2};
    move(v);
    cout << abs(v) << abs(-1.5f) << abs(-2) << clamp(2.f, 0.f, 1.f) << max(1, 2, 3) << sqrt(2) << pow(2, 10)
         << floor(2.5f) << log(1.0) << min(1.0f, v.x) << round(2.5f);
    log("m");
    print(1);
    Vec w[2];
    reverse(w, w + 2);
    float time = 1, exp = 2;
    int rand = 3;
    string string = "s";
    cout << time << exp << rand << string << isnan(1.f) << fmod(5, 3) << atan2(1, 1.f) << endl;
}
