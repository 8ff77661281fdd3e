import jwt from "jsonwebtoken";

export function userOf(request, secret) {
  const token = request.headers.authorization?.replace("Bearer ", "");
  return jwt.verify(token, secret, { algorithms: ["HS256"] }).sub;
}
