#define CAT(a, b) a##b
#define A(x) CAT(x, x)
#define B(x) A(A(A(A(A(A(x))))))
B(B(B(B(B(B(x)))))) // limit here: macro expansion limit
