# Needs the executables that `npm run release` builds. It runs nothing, so any machine can build it for any platform.
ARG BASE=gcr.io/distroless/base-nossl-debian12:nonroot
FROM $BASE
ARG TARGETARCH
COPY release/linux-$TARGETARCH/LICENSE release/linux-$TARGETARCH/THIRD-PARTY-NOTICES.txt /usr/share/doc/kubectl-readiness/
COPY release/linux-$TARGETARCH/kubectl-readiness /usr/local/bin/
# By number, so that the kubelet can verify runAsNonRoot.
USER 65532:65532
ENTRYPOINT ["/usr/local/bin/kubectl-readiness"]
